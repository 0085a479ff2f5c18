cmake_minimum_required(VERSION 3.22)
project(serpiente VERSION 1.0.0 LANGUAGES CXX)

option(SERPIENTE_TESTS "Build the tests" OFF)
option(SERPIENTE_BENCH "Build the benchmarks" OFF)
option(SERPIENTE_WERROR "Treat warnings in the game's source as errors" OFF)
option(SERPIENTE_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(SERPIENTE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  # These two checks add about a third to the build's time. ASan reports a read through null by
  # itself, and the fuzzers run with both.
  add_compile_options(-fno-sanitize=null,alignment)
  # GCC gives this warning falsely for code that the sanitizers have instrumented.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Each test is a process, and relocating the sanitizers' tables would slow the start of each.
  add_link_options($<$<PLATFORM_ID:Linux>:-no-pie>)
endif()

if(EMSCRIPTEN)
  # The linker is not given this option, since it would then build its own libraries again.
  add_compile_options(-flto)
  # The site does without the names of its types, and without the locales that fmt would bring in.
  add_compile_options(-fno-rtti)
  add_compile_definitions("FMT_STATIC_THOUSANDS_SEPARATOR=','")
endif()

include(cmake/dependencies.cmake)
include(cmake/light.cmake)
add_subdirectory(src)
if(WIN32)
  add_subdirectory(packaging/windows)
elseif(NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()

if(SERPIENTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SERPIENTE_BENCH)
  add_subdirectory(bench)
endif()
