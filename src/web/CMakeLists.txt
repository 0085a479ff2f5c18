# The game as serpiente.js and serpiente.wasm, for the page in site/.

add_executable(serpiente exports.cpp player_files.cpp tab.cpp view.cpp)
target_link_libraries(serpiente PRIVATE serpiente_frontend nlohmann_json::nlohmann_json)
warn(serpiente)

set(imports "${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
set_target_properties(serpiente PROPERTIES LINK_DEPENDS "${imports}")
target_link_options(serpiente PRIVATE --no-entry "--js-library=${imports}"
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=ccall,FS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
