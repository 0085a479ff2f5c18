find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

set(patterns core pilot formats store app sound draw cli support)
list(TRANSFORM patterns APPEND "/*.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

get_directory_property(layers DIRECTORY "${PROJECT_SOURCE_DIR}/src" BUILDSYSTEM_TARGETS)
list(FILTER layers INCLUDE REGEX "^serpiente_")

add_executable(serpiente_tests ${sources})
add_dependencies(serpiente_tests serpiente)
target_include_directories(serpiente_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(serpiente_tests PRIVATE
  ${layers} GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(serpiente_tests PRIVATE
  SERPIENTE_PROGRAM="$<TARGET_FILE:serpiente>" SERPIENTE_SOURCE="${PROJECT_SOURCE_DIR}")

# The tests spend their time in the libraries, so optimising them would only slow the build.
target_compile_options(serpiente_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers)

gtest_discover_tests(serpiente_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_subdirectory(window)
if(TARGET serpiente_terminal)
  add_subdirectory(terminal)
endif()
