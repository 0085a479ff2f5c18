# The Python package's extension. It is a project of its own, which pyproject.toml builds, so that it
# needs none of the libraries of the game's screens, and the game needs no Python.

cmake_minimum_required(VERSION 3.22)
project(serpiente_python LANGUAGES CXX)

option(SERPIENTE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}") # As for the game.

# Only their headers are used, so a wheel does not need them.
find_path(FMT_INCLUDE_DIR fmt/format.h)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
if(NOT FMT_INCLUDE_DIR OR NOT UTFCPP_INCLUDE_DIR)
  message(FATAL_ERROR "Serpiente needs the headers of two libraries.
  fmt: ${FMT_INCLUDE_DIR}
  utfcpp: ${UTFCPP_INCLUDE_DIR}
On Debian, install them with:
  apt-get install libfmt-dev libutfcpp-dev
conda-forge calls them fmt and utfcpp. If they are in an unusual place, name it in CMAKE_PREFIX_PATH.")
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH src)
file(GLOB_RECURSE core CONFIGURE_DEPENDS "${src}/core/*.cpp")
file(GLOB learn CONFIGURE_DEPENDS "${src}/learn/*.cpp")
file(GLOB pilot CONFIGURE_DEPENDS "${src}/pilot/*.cpp")
list(FILTER pilot EXCLUDE REGEX "/(autopilot|explorer|game_queue|greedy|solve)\\.cpp$") # The rivals remain.
set(formats game_choice maze_file nibbles nsnake recorder recording recording_header state_json text
  twist_list wrong_file_type)
list(TRANSFORM formats REPLACE ".+" "${src}/formats/\\0.cpp")
set(play "${src}/play/new_game.cpp" "${src}/play/mirror_start.cpp")

nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS
  module.cpp python_options.cpp ${core} ${pilot} ${formats} ${play} ${learn})
target_include_directories(_native PRIVATE "${src}")
target_include_directories(_native SYSTEM PRIVATE "${FMT_INCLUDE_DIR}" "${UTFCPP_INCLUDE_DIR}")
target_compile_definitions(_native PRIVATE FMT_HEADER_ONLY)
target_compile_options(_native PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
  $<$<BOOL:${SERPIENTE_WERROR}>:-Werror>)

# Each layer is compiled as one file, which reads the standard headers only once.
set_target_properties(_native PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(layer core pilot formats play learn)
  set_source_files_properties(${${layer}} PROPERTIES UNITY_GROUP ${layer})
endforeach()

install(TARGETS _native LIBRARY DESTINATION serpiente)
install(DIRECTORY "${src}/../assets/mazes" DESTINATION serpiente)
