# A project of its own, so that Clang builds only the engine, the readers and the rooms. fuzz/run uses it.

cmake_minimum_required(VERSION 3.22)
project(serpiente_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(fmt REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
  -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,address,undefined)

file(GLOB_RECURSE core CONFIGURE_DEPENDS ../src/core/*.cpp)
file(GLOB_RECURSE formats CONFIGURE_DEPENDS ../src/formats/*.cpp)
file(GLOB_RECURSE online CONFIGURE_DEPENDS ../src/pilot/*.cpp ../src/play/*.cpp ../src/net/*.cpp)
add_library(readers STATIC ${core} ${formats} ${online} deflate.cpp)
set_target_properties(readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${formats} PROPERTIES UNITY_GROUP formats)
set_source_files_properties(${online} PROPERTIES UNITY_GROUP online)
target_include_directories(readers PUBLIC ../src)
target_include_directories(readers SYSTEM PRIVATE "${TOML_INCLUDE_DIR}" "${UTFCPP_INCLUDE_DIR}"
  "${STB_INCLUDE_DIR}")
target_link_libraries(readers PUBLIC fmt::fmt)
target_precompile_headers(readers PRIVATE <algorithm> <array> <functional> <map> <memory>
  <optional> <ranges> <span> <string> <variant> <vector>)

function(add_fuzzer name source)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE readers)
  target_precompile_headers(fuzz_${name} REUSE_FROM readers)
endfunction()

add_fuzzer(recording recording.cpp)
add_fuzzer(settings settings.cpp)
add_fuzzer(link link.cpp)
add_fuzzer(room_server room_server.cpp)
add_fuzzer(room_client room_client.cpp)
foreach(extension maze nsnake gnl)
  add_fuzzer(${extension} maze.cpp)
  target_compile_definitions(fuzz_${extension} PRIVATE MAZE_FILE_NAME="fuzz.${extension}")
endforeach()
