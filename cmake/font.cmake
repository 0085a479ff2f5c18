# The font is compiled into the program. -DSERPIENTE_FONT=FILE chooses another TrueType file.

file(GLOB font_folders LIST_DIRECTORIES true /usr/share/fonts/* /usr/share/fonts/*/*)
list(FILTER font_folders EXCLUDE REGEX "\\.[a-z]+$")
find_file(SERPIENTE_FONT
  NAMES Manrope-ExtraBold.ttf Quicksand-Bold.ttf DejaVuSans-Bold.ttf LiberationSans-Bold.ttf
  PATHS ${font_folders} /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
        /Library/Fonts "$ENV{HOME}/Library/Fonts"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
