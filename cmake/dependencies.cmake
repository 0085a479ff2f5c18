if(SERPIENTE_HEADERS)
  include("${CMAKE_CURRENT_LIST_DIR}/cross_libraries.cmake")
else()
  find_package(Threads REQUIRED)
  find_package(SDL2 2.0.18 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
  find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
endif()

add_library(stb STATIC "${CMAKE_CURRENT_LIST_DIR}/stb.cpp")
target_include_directories(stb SYSTEM PUBLIC "${STB_INCLUDE_DIR}")

# The font is compiled into the program. -DSERPIENTE_FONT=FILE chooses another TrueType file.
file(GLOB font_folders LIST_DIRECTORIES true
  /usr/share/fonts/* /usr/share/fonts/*/* /usr/local/share/fonts /Library/Fonts)
list(FILTER font_folders EXCLUDE REGEX "\\.[a-z]+$")
find_file(SERPIENTE_FONT
  NAMES Manrope-ExtraBold.ttf Quicksand-Bold.ttf DejaVuSans-Bold.ttf LiberationSans-Bold.ttf
  PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
