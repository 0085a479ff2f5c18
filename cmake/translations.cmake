# Adds the translations in assets/locale/ to a target. msgfmt checks each .po file and compiles it to
# a .mo file, and cmake/embed_translations.cmake puts those in a C++ file.

find_program(MSGFMT msgfmt REQUIRED)

function(add_translations target)
  set(folder "${PROJECT_SOURCE_DIR}/assets/locale")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_translations.cmake")
  file(GLOB languages CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.po")
  list(TRANSFORM languages REPLACE "\\.po$" "")
  foreach(language IN LISTS languages)
    add_custom_command(OUTPUT ${language}.mo
      COMMAND "${MSGFMT}" --check --endianness=little --no-hash -o ${language}.mo
              "${folder}/${language}.po"
      DEPENDS "${folder}/${language}.po" COMMENT "Compiling ${language}.po" VERBATIM)
  endforeach()

  list(TRANSFORM languages APPEND .mo OUTPUT_VARIABLE mo_files)
  add_custom_command(OUTPUT translations.cpp
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=translations.cpp "-DLANGUAGES=${languages}" -P "${script}"
    DEPENDS ${mo_files} "${script}" COMMENT "Embedding the translations" VERBATIM)
  target_sources(${target} PRIVATE translations.cpp)
endfunction()
