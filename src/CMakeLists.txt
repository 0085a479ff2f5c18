# Each folder is a library, and may include only the folders that it links.

function(warn target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wno-missing-field-initializers
    $<$<NOT:$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wshadow>
    $<$<BOOL:${SERPIENTE_WERROR}>:-Werror>)
endfunction()

# These layers run flat out, and are optimised for speed. The rest are optimised for size, which
# halves the code that must be kept in memory, and is quicker to compile.
set(fast_layers serpiente_core serpiente_pilot serpiente_learn serpiente_sound)

# Most of a build's time would go on reading the same standard headers, so they are read once for
# the fast layers, and once for the small ones.
set(standard_headers <algorithm> <array> <chrono> <cmath> <condition_variable> <deque> <filesystem>
  <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <thread> <variant> <vector>)

function(optimise target)
  if(target STREQUAL "serpiente_ipc")
    # Boost takes long to optimise, and this layer's time goes on waiting for other programs.
    target_compile_options(${target} PRIVATE -Og)
  elseif(target STREQUAL "serpiente_core")
    target_precompile_headers(${target} PRIVATE ${standard_headers})
  elseif(target IN_LIST fast_layers OR EMSCRIPTEN) # The site has one level for all of its layers.
    target_precompile_headers(${target} REUSE_FROM serpiente_core)
  else()
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]") # A build that asks for less gets that.
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
    endif()
    if(target STREQUAL "serpiente_formats")
      target_precompile_headers(${target} PRIVATE ${standard_headers} <fmt/format.h>)
    else()
      target_precompile_headers(${target} REUSE_FROM serpiente_formats)
    endif()
  endif()
endfunction()

# With CMAKE_UNITY_BUILD, each folder is compiled as one file. The macros of <windows.h> stay apart.
function(group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}")
    string(REPLACE / _ name "folder_${name}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

function(add_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(serpiente_${folder} STATIC ${sources})
  target_include_directories(serpiente_${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(serpiente_${folder} PUBLIC ${ARGN})
  warn(serpiente_${folder})
  optimise(serpiente_${folder})
  group_by_folder(serpiente_${folder})
endfunction()

# Ninja starts jobs in the order of their targets, so this long one comes first.
if(NOT EMSCRIPTEN)
  add_layer(ipc serpiente_formats Threads::Threads)
  find_path(BOOST_INCLUDE_DIR boost/beast/version.hpp REQUIRED)
  target_include_directories(serpiente_ipc SYSTEM PRIVATE "${BOOST_INCLUDE_DIR}")
  if(WIN32)
    target_compile_definitions(serpiente_ipc PRIVATE _WIN32_WINNT=0x0A00)
    target_link_libraries(serpiente_ipc PRIVATE ws2_32 mswsock iphlpapi)
  else()
    # OpenSSL is not linked. ipc/openssl.cpp loads it when it is first needed.
    find_package(OpenSSL 1.1.1 REQUIRED)
    cmake_path(GET OPENSSL_SSL_LIBRARY PARENT_PATH openssl_folder)
    target_compile_definitions(serpiente_ipc PRIVATE SERPIENTE_TLS
      SERPIENTE_OPENSSL_FOLDER="${openssl_folder}")
    target_include_directories(serpiente_ipc SYSTEM PRIVATE "${OPENSSL_INCLUDE_DIR}")
    target_link_libraries(serpiente_ipc PRIVATE ${CMAKE_DL_LIBS})
  endif()
endif()

add_layer(core)
add_layer(pilot serpiente_core Threads::Threads)
add_layer(formats serpiente_core ${fmt_library} stb)
add_layer(play serpiente_formats serpiente_pilot)
add_layer(net serpiente_play)
add_layer(store serpiente_play Threads::Threads)
add_layer(sound serpiente_core)
add_layer(app serpiente_store serpiente_net serpiente_sound qrcodegen)
add_layer(draw serpiente_app stb GIF::GIF ${CMAKE_DL_LIBS})
add_layer(frontend serpiente_draw)
if(SERPIENTE_BENCH)
  add_layer(learn serpiente_play) # The game does not use it. See also python/CMakeLists.txt.
endif()

# These let the compiler vectorise the loops over pixels, which must not count on infinity or NaN.
set(pixel_loops draw/paint/canvas.cpp draw/paint/coverage.cpp draw/paint/packed_image.cpp
  draw/paint/pen.cpp draw/smooth/tube.cpp)
set_source_files_properties(${pixel_loops} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-math-errno;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")

# These go through every stored game, so they are optimised for speed though their layers are not.
if(NOT EMSCRIPTEN)
  set_source_files_properties(formats/game_summary.cpp store/game_index.cpp store/game_scan.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O2>")
endif()

target_include_directories(serpiente_formats SYSTEM PRIVATE "${TOML_INCLUDE_DIR}" "${UTFCPP_INCLUDE_DIR}")

set(asset_folder "${PROJECT_SOURCE_DIR}/assets")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${asset_folder}" "${asset_folder}/*")
list(FILTER assets EXCLUDE REGEX "^locale/")
list(TRANSFORM assets PREPEND "${asset_folder}/" OUTPUT_VARIABLE asset_paths)
add_custom_command(OUTPUT assets.cpp
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=assets.cpp "-DFOLDER=${asset_folder}" "-DFILES=${assets}"
          "-DFONT=${SERPIENTE_FONT}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${asset_paths} "${SERPIENTE_FONT}" "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  COMMENT "Embedding the assets" VERBATIM)
target_sources(serpiente_store PRIVATE assets.cpp)
add_translations(serpiente_app)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_layer(bots serpiente_ipc serpiente_store nlohmann_json::nlohmann_json)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(serpiente ${cli_sources})
target_link_libraries(serpiente PRIVATE serpiente_window serpiente_bots CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(serpiente PRIVATE SERPIENTE_VERSION="${PROJECT_VERSION}")
warn(serpiente)
optimise(serpiente)
group_by_folder(serpiente)
target_link_options(serpiente PRIVATE ${light_link_options})

# The short jobs come last, so that no core is left idle at the end.
add_layer(window serpiente_frontend SDL2::SDL2)

if(APPLE)
  # macOS has no ncursesw, and Homebrew keeps its own where CMake does not look.
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
endif()

if(UNIX)
  set(CURSES_NEED_NCURSES ON)
  set(CURSES_NEED_WIDE ON)
  find_package(Curses REQUIRED)
  add_layer(terminal serpiente_app ${CURSES_LIBRARIES})
  target_include_directories(serpiente_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(serpiente PRIVATE serpiente_terminal)
  target_compile_definitions(serpiente PRIVATE SERPIENTE_TERMINAL)
endif()
