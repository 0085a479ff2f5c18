find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# The C++ tests of every layer are one program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp draw/*.cpp monkey/*.cpp)
get_directory_property(layers DIRECTORY "${PROJECT_SOURCE_DIR}/src" BUILDSYSTEM_TARGETS)
list(FILTER layers INCLUDE REGEX "^serpiente_")

add_executable(serpiente_tests ${sources})
add_dependencies(serpiente_tests serpiente)
group_by_folder(serpiente_tests)
target_precompile_headers(serpiente_tests PRIVATE <algorithm> <chrono> <filesystem> <ranges> <thread>
  <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h>)
target_include_directories(serpiente_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(serpiente_tests PRIVATE
  ${layers} GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(serpiente_tests PRIVATE
  SERPIENTE_PROGRAM="$<TARGET_FILE:serpiente>" SERPIENTE_SOURCE="${PROJECT_SOURCE_DIR}")

# The tests spend their time in the libraries, so optimising them would only slow the build.
# So would sanitizing them. The libraries are sanitized all the same.
target_compile_options(serpiente_tests PRIVATE -O0 -fno-sanitize=all -Wall -Wextra -Wno-missing-field-initializers)

gtest_discover_tests(serpiente_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# It compiles the engine a second time, and has nothing new to show a sanitizer.
if(NOT SERPIENTE_SANITIZE)
  add_subdirectory(added_rule)
endif()

# It needs a file that is not part of the project. docs/rules.md says how to use it.
add_executable(official_turns EXCLUDE_FROM_ALL official_turns/main.cpp)
target_include_directories(official_turns PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(official_turns PRIVATE serpiente_core fmt::fmt nlohmann_json::nlohmann_json)

# These send real keys to the real program, in a window and in tmux, and try bots, rooms and the scripts.
set(environment "SERPIENTE_PROGRAM=$<TARGET_FILE:serpiente>" PYTHONDONTWRITEBYTECODE=1
  PYTHONPATH=../window:../terminal:../bots)
foreach(suite Window Terminal Bots Online Scripts)
  string(TOLOWER ${suite} folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM module)
    string(REPLACE test_ ${suite}. name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest --verbose ${module}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
  endforeach()
endforeach()
