# Writes OUTPUT, a C++ file that defines all_translations() from the .sorted file of each of the
# LANGUAGES. A .po file's strings and its plural rule are written as in C, so the compiler reads them.
# Each key is a literal of its own, which the linker merges with the one in the code that uses it.

# Sets `variable` to what the first group of `pattern` matches in the header of `po`.
function(read_header field pattern variable)
  if(NOT po MATCHES "\\\\n${field}: *${pattern}")
    message(FATAL_ERROR "The header of ${language}.po needs a value for ${field}.")
  endif()
  set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

set(key_lists "")
set(entries "")
foreach(language IN LISTS LANGUAGES)
  file(READ ${language}.sorted po)
  string(REPLACE "\"\n\"" "" po "\n${po}\n")  # Puts each string on one line.
  read_header(Language-Name "([^ \\\\][^\\\\]*)" name)
  read_header(Plural-Forms "[^;]*; *plural=([^;\\\\]+)" plural_rule)

  string(REGEX REPLACE "\nmsgid \"\"\nmsgstr [^\n]*|\n(#|msgid_plural)[^\n]*" "" po "${po}")

  string(REGEX REPLACE "\nmsgstr[^\n]*" "" keys "${po}")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\nmsgid \\1 \"\\\\4\" " keys "${keys}")
  string(REGEX REPLACE "\nmsgid ([^\n]*)" "\n\\1," keys "${keys}")

  # A list is named for what it holds, so complete languages share one.
  string(REGEX REPLACE "\n+" "\n" keys "${keys}")
  string(MD5 hash "${keys}")
  if(NOT key_lists MATCHES "keys_${hash}")
    string(APPEND key_lists
      "    static constexpr std::initializer_list<const char*> keys_${hash}{${keys}};\n")
  endif()

  string(REGEX REPLACE "\nmsg(ctxt|id) [^\n]*" "" texts "${po}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " "\"\\\\0\" " texts "${texts}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " " \"\\\\1\" " texts "${texts}")

  string(APPEND entries "        Translation{\"${language}\", \"${name}\", keys_${hash}, ${texts} \"\"sv,
            []([[maybe_unused]] std::uint64_t n) -> std::size_t { return ${plural_rule}; }},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include <array>

#include \"app/text/catalog.hpp\"

std::span<const serpiente::Translation> serpiente::all_translations() {
    using namespace std::string_view_literals;
${key_lists}    static constexpr std::array translations{
${entries}    };
    return translations;
}
")
