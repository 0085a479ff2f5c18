# What makes serpiente a Windows program: no console, an icon and a manifest.

enable_language(RC)

add_executable(serpiente_icon icon.cpp)
target_link_libraries(serpiente_icon PRIVATE serpiente_draw)
add_custom_command(OUTPUT serpiente.ico COMMAND serpiente_icon serpiente.ico DEPENDS serpiente_icon)

configure_file(serpiente.rc.in serpiente.rc @ONLY)
add_library(serpiente_resources OBJECT serpiente.rc)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/serpiente.rc" PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_BINARY_DIR}/serpiente.ico;${CMAKE_CURRENT_LIST_DIR}/serpiente.manifest")

target_link_libraries(serpiente PRIVATE serpiente_resources)
set_target_properties(serpiente PROPERTIES WIN32_EXECUTABLE ON)

add_executable(serpiente_prompt prompt.cpp)
set_target_properties(serpiente_prompt PROPERTIES OUTPUT_NAME serpiente SUFFIX .com)
