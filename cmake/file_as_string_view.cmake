# Sets `variable` to the C++ initialiser of a std::string_view that holds the file's bytes.
function(file_as_string_view path variable)
  file(READ "${path}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${variable} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()
