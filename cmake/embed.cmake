# Writes OUTPUT, a C++ file that defines all_assets() with the FILES under FOLDER and the FONT.

include("${CMAKE_CURRENT_LIST_DIR}/file_as_string_view.cmake")

set(entries "")
function(embed name path)
  file_as_string_view("${path}" bytes)
  set(entries "${entries}        Asset{\"${name}\", ${bytes}},\n" PARENT_SCOPE)
endfunction()

foreach(name IN LISTS FILES)
  embed("${name}" "${FOLDER}/${name}")
endforeach()
embed(font.ttf "${FONT}")

file(WRITE "${OUTPUT}" "#include <array>

#include \"store/assets.hpp\"

std::span<const serpiente::Asset> serpiente::all_assets() {
    static constexpr std::array assets{
${entries}    };
    return assets;
}
")
