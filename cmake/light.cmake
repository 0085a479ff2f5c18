# How the game is linked on Linux, so that it starts soon and keeps little in memory. This sets
# light_link_options, and fmt_library to the target that provides fmt.

set(light_link_options "")
set(fmt_library fmt::fmt)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR SERPIENTE_SANITIZE)
  return()
endif()

include(CheckCXXSymbolExists)
include(CheckLinkerFlag)

# The linker drops the functions and data that nothing uses.
add_compile_options(-ffunction-sections -fdata-sections)
list(APPEND light_link_options LINKER:--gc-sections)

# This shrinks a table that is read at every start, and then stays in memory.
# The C library must know of it too, as glibc does from 2.36.
check_linker_flag(CXX LINKER:--fatal-warnings,-z,pack-relative-relocs SERPIENTE_PACKS_RELOCATIONS)
check_cxx_symbol_exists(DT_RELR elf.h SERPIENTE_LOADS_PACKED_RELOCATIONS)
if(SERPIENTE_PACKS_RELOCATIONS AND SERPIENTE_LOADS_PACKED_RELOCATIONS)
  list(APPEND light_link_options LINKER:-z,pack-relative-relocs)
endif()

# Loading the C++ library costs 1.8 MiB, of which the game uses little, so that little is linked in.
# It is not exported, and a graphics driver still gets the system's. fmt's shared library would load
# the C++ one after all, so fmt is compiled in too, if it is a version that fmt.cpp knows.
option(SERPIENTE_STATIC_RUNTIME "Link the C++ library and fmt into the game, where possible" ON)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SERPIENTE_HAS_STATIC_RUNTIME)
if(SERPIENTE_STATIC_RUNTIME AND SERPIENTE_HAS_STATIC_RUNTIME
   AND fmt_VERSION VERSION_GREATER_EQUAL 9 AND fmt_VERSION VERSION_LESS 13)
  list(APPEND light_link_options -static-libstdc++ -static-libgcc)
  add_library(static_fmt STATIC "${CMAKE_CURRENT_LIST_DIR}/fmt.cpp")
  target_include_directories(static_fmt SYSTEM PUBLIC
    $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  set(fmt_library static_fmt)
endif()
