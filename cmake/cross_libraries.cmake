# The libraries of a build for Windows or the browser. packaging/cross.sh gathers the header-only
# ones in SERPIENTE_HEADERS and giflib's source in SERPIENTE_GIFLIB, and packaging/windows/build
# makes SERPIENTE_SDL.

foreach(library fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${SERPIENTE_HEADERS}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(BOOST_INCLUDE_DIR "${SERPIENTE_HEADERS}")
set(TOML_INCLUDE_DIR "${SERPIENTE_HEADERS}")
set(UTFCPP_INCLUDE_DIR "${SERPIENTE_HEADERS}/utf8cpp")
set(STB_INCLUDE_DIR "${SERPIENTE_HEADERS}/stb")

# Only the part of giflib that writes is needed.
enable_language(C)
set(gif_sources egif_lib.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND "${SERPIENTE_GIFLIB}/")
add_library(gif STATIC ${gif_sources})
target_include_directories(gif SYSTEM PUBLIC "${SERPIENTE_GIFLIB}")
target_compile_options(gif PRIVATE -Os)
add_library(GIF::GIF ALIAS gif)

# MinGW links threads unasked, and in the browser there are none.
add_library(Threads::Threads INTERFACE IMPORTED)

if(WIN32)
  add_library(SDL2::SDL2 INTERFACE IMPORTED)
  target_include_directories(SDL2::SDL2 INTERFACE "${SERPIENTE_SDL}/include")
  target_compile_definitions(SDL2::SDL2 INTERFACE SDL_MAIN_HANDLED)
  target_link_libraries(SDL2::SDL2 INTERFACE "${SERPIENTE_SDL}/libSDL2.a"
    dinput8 imm32 setupapi version winmm)
endif()
