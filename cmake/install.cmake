# What `cmake --install` puts on the system. The program holds all its own assets.

include(GNUInstallDirs)
install(TARGETS serpiente)

# The site that a host serves to phones, if `packaging/build web` has built it.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/dist/web/"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/serpiente/site" OPTIONAL)

# The rest is for a free desktop, and some of it is made by running what was built.
if(NOT UNIX OR APPLE OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(from "${PROJECT_SOURCE_DIR}/packaging/linux")
set(made "${PROJECT_BINARY_DIR}/desktop")
set(share "${CMAKE_INSTALL_DATADIR}")

# AppStream wants a domain's name backwards. The game has none, and `invalid` is reserved for that.
set(app_id invalid.serpiente.Serpiente)
configure_file("${from}/metainfo.xml.in" "${made}/${app_id}.metainfo.xml" @ONLY)

add_executable(serpiente_icons "${from}/icons.cpp")
target_link_libraries(serpiente_icons PRIVATE serpiente_draw)
add_custom_command(OUTPUT "${made}/hicolor/256x256/apps/serpiente.png"
  COMMAND serpiente_icons "${made}/hicolor" serpiente 16 24 32 48 64 128 256
  DEPENDS serpiente_icons COMMENT "Drawing the icons" VERBATIM)
add_custom_command(OUTPUT "${made}/serpiente.6"
  COMMAND "${from}/write-manual" "$<TARGET_FILE:serpiente>" "${made}/serpiente.6"
  DEPENDS serpiente "${from}/write-manual" "${from}/serpiente.6.in"
  COMMENT "Writing the man page" VERBATIM)
add_custom_target(serpiente_desktop ALL
  DEPENDS "${made}/hicolor/256x256/apps/serpiente.png" "${made}/serpiente.6")

install(FILES "${from}/serpiente.desktop" "${from}/serpiente-replay.desktop"
  DESTINATION "${share}/applications")
install(DIRECTORY "${made}/hicolor" DESTINATION "${share}/icons")
install(FILES "${made}/${app_id}.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES "${from}/serpiente.xml" DESTINATION "${share}/mime/packages")
install(FILES "${made}/serpiente.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

install(FILES "${from}/completion.bash" RENAME serpiente
  DESTINATION "${share}/bash-completion/completions")
install(FILES "${from}/completion.zsh" RENAME _serpiente DESTINATION "${share}/zsh/site-functions")
install(FILES "${from}/completion.fish" RENAME serpiente.fish
  DESTINATION "${share}/fish/vendor_completions.d")

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${from}/third-party-licences.txt" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" TYPE DOC PATTERN play.gif EXCLUDE)
if(NOT SERPIENTE_FONT MATCHES "Manrope")
  install(CODE "message(WARNING [[The licences that are installed cover Manrope, but this build has \
the font ${SERPIENTE_FONT}. Add its licence before passing the program on.]])")
endif()
