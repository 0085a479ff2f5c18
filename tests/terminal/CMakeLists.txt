# Tests of the terminal front end: its layouts in this process, and all else through tmux.

add_executable(serpiente_terminal_tests layouts_test.cpp ../support/temp_folder.cpp)
target_include_directories(serpiente_terminal_tests PRIVATE ..)
target_link_libraries(serpiente_terminal_tests PRIVATE serpiente_terminal GTest::gmock_main)
target_compile_options(serpiente_terminal_tests PRIVATE
  -O0 -Wall -Wextra -Wno-missing-field-initializers)
gtest_discover_tests(serpiente_terminal_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(environment "SERPIENTE_PROGRAM=$<TARGET_FILE:serpiente>" PYTHONDONTWRITEBYTECODE=1)
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM module)
  string(REPLACE test_ Terminal. name ${module})
  add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest --verbose ${module}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
