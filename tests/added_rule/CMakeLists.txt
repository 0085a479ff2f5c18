# A later release, in small: the engine and the recordings, built with one more row in the table of
# rules. Its copy of core/rules.hpp is found before the real one.

set(src "${PROJECT_SOURCE_DIR}/src")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${src}/core/rules.hpp")
file(READ "${src}/core/rules.hpp" rules)
string(REPLACE "\nstruct Rules {" "\nstruct Rules {\n    int added = 3;" rules "${rules}")
string(REGEX REPLACE "( rule_table{[^;]*)};" "\\1    RuleField{\"added\", &Rules::added, 0, 9, 1000},\n};"
  rules "${rules}")
file(CONFIGURE OUTPUT core/rules.hpp CONTENT "${rules}" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${src}/core/*.cpp")
list(APPEND sources "${src}/play/playback.cpp" "${src}/play/seat.cpp")
foreach(name maze_file nibbles nsnake recorder recording recording_header text twist_list wrong_file_type)
  list(APPEND sources "${src}/formats/${name}.cpp")
endforeach()

# As one file, unoptimised, it compiles in seconds.
add_executable(added_rule_tests later_release.cpp ${sources})
set_target_properties(added_rule_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(added_rule_tests PRIVATE -O0)
target_include_directories(added_rule_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}" "${src}")
target_include_directories(added_rule_tests SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")
target_link_libraries(added_rule_tests PRIVATE fmt::fmt GTest::gtest_main)
target_compile_definitions(added_rule_tests PRIVATE
  SERPIENTE_PROGRAM="$<TARGET_FILE:serpiente>" SERPIENTE_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(added_rule_tests serpiente)

gtest_discover_tests(added_rule_tests DISCOVERY_MODE PRE_TEST)
