# Writes OUTPUT, a C++ file that defines all_assets() with the FILES under FOLDER and the FONT.

set(entries "")
function(embed name path)
  file(READ "${path}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(entries "${entries}        Asset{\"${name}\", {\"${escaped}\", ${size}}},\n" PARENT_SCOPE)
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
