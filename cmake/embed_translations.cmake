# Writes OUTPUT, a C++ file that defines all_translations() from the .mo file of each of the LANGUAGES.

include("${CMAKE_CURRENT_LIST_DIR}/file_as_string_view.cmake")

set(entries "")
foreach(language IN LISTS LANGUAGES)
  file_as_string_view(${language}.mo bytes)
  # The rule that chooses a plural form is an expression in C, so the compiler can read it.
  file(STRINGS ${language}.mo header REGEX "^Plural-Forms:")
  if(NOT header MATCHES "plural=([^;\\\\]+)")
    message(FATAL_ERROR "The header of ${language}.po needs a Plural-Forms line.")
  endif()
  string(APPEND entries "        Translation{\"${language}\", ${bytes},
                 []([[maybe_unused]] std::uint64_t n) -> std::size_t { return ${CMAKE_MATCH_1}; }},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include <array>

#include \"app/text/catalog.hpp\"

std::span<const serpiente::Translation> serpiente::all_translations() {
    static constexpr std::array translations{
${entries}    };
    return translations;
}
")
