# Adds the translations in assets/locale/ to a target. msgfmt checks each .po file, msgattrib sorts
# its finished entries, and cmake/embed_translations.cmake puts those in a C++ file.

find_program(MSGFMT msgfmt REQUIRED)
find_program(MSGATTRIB msgattrib REQUIRED)

function(add_translations target)
  set(folder "${PROJECT_SOURCE_DIR}/assets/locale")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_translations.cmake")
  file(GLOB languages CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.po")
  list(TRANSFORM languages REPLACE "\\.po$" "")
  foreach(language IN LISTS languages)
    add_custom_command(OUTPUT ${language}.sorted
      COMMAND "${MSGFMT}" --check -o ${language}.mo "${folder}/${language}.po"
      COMMAND "${MSGATTRIB}" --translated --no-fuzzy --no-obsolete --sort-output --no-wrap --force-po
              -o ${language}.sorted "${folder}/${language}.po"
      DEPENDS "${folder}/${language}.po" BYPRODUCTS ${language}.mo
      COMMENT "Checking ${language}.po" VERBATIM)
  endforeach()

  list(TRANSFORM languages APPEND .sorted OUTPUT_VARIABLE sorted_files)
  add_custom_command(OUTPUT translations.cpp
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=translations.cpp "-DLANGUAGES=${languages}" -P "${script}"
    DEPENDS ${sorted_files} "${script}" COMMENT "Embedding the translations" VERBATIM)
  target_sources(${target} PRIVATE translations.cpp)
endfunction()
