# The game as serpiente.js and serpiente.wasm, for the page in site/.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(serpiente ${sources})
target_link_libraries(serpiente PRIVATE serpiente_frontend nlohmann_json::nlohmann_json)
warn(serpiente)

# The site must be small, so the code that neither plays nor paints gives up speed for size.
foreach(target serpiente_formats serpiente_play serpiente_store serpiente_app serpiente_frontend serpiente)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
# These folders do too. The option goes on the one file that each is compiled as, since a source with
# an option of its own would be compiled apart.
foreach(folder core/twists core/twists/common core/twists/battlesnake draw/pages draw/sprites draw/xray)
  string(REGEX MATCH "^[a-z]+" layer ${folder})
  string(REPLACE / _ group ${folder})
  set_source_files_properties(
    "${PROJECT_BINARY_DIR}/src/CMakeFiles/serpiente_${layer}.dir/Unity/unity_folder_${group}_cxx.cxx"
    TARGET_DIRECTORY serpiente_${layer} PROPERTIES COMPILE_OPTIONS -Oz)
endforeach()
set_source_files_properties(canvas_pixels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)

file(GLOB imports CONFIGURE_DEPENDS *.js)
set_target_properties(serpiente PROPERTIES LINK_DEPENDS "${imports}")
list(TRANSFORM imports PREPEND --js-library=)
target_link_options(serpiente PRIVATE -Oz --no-entry ${imports}
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=ccall,FS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)

# gzip finds only repeats that are near each other, and functions with like names have like code.
# So the linker keeps the names, and Binaryen sorts the functions by them before it drops them.
find_program(WASM_OPT wasm-opt PATHS "$ENV{EM_BINARYEN_ROOT}/bin" NO_DEFAULT_PATH REQUIRED)
set(wasm "${PROJECT_BINARY_DIR}/serpiente.wasm")
set(features bulk-memory exception-handling mutable-globals nontrapping-float-to-int sign-ext simd)
list(TRANSFORM features PREPEND --enable-)
target_link_options(serpiente PRIVATE --profiling-funcs)
add_custom_command(TARGET serpiente POST_BUILD
  COMMAND "${WASM_OPT}" ${features} --low-memory-unused --zero-filled-memory -Oz
          --reorder-functions-by-name "${wasm}" -o "${wasm}" VERBATIM)

add_executable(serpiente_icons "${PROJECT_SOURCE_DIR}/packaging/web/icons.cpp")
target_link_libraries(serpiente_icons PRIVATE serpiente_draw)
target_link_options(serpiente_icons PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH)
warn(serpiente_icons)
