# The libraries of a build for Windows or the browser. packaging/cross.sh gathers the header-only
# ones in SERPIENTE_HEADERS, and packaging/windows/build makes SERPIENTE_SDL.

foreach(library fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${SERPIENTE_HEADERS}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(TOML_INCLUDE_DIR "${SERPIENTE_HEADERS}")
set(UTFCPP_INCLUDE_DIR "${SERPIENTE_HEADERS}/utf8cpp")
set(STB_INCLUDE_DIR "${SERPIENTE_HEADERS}/stb")

# MinGW links threads unasked, and in the browser there are none.
add_library(Threads::Threads INTERFACE IMPORTED)

if(WIN32)
  add_library(SDL2::SDL2 INTERFACE IMPORTED)
  target_include_directories(SDL2::SDL2 INTERFACE "${SERPIENTE_SDL}/include")
  target_compile_definitions(SDL2::SDL2 INTERFACE SDL_MAIN_HANDLED)
  target_link_libraries(SDL2::SDL2 INTERFACE "${SERPIENTE_SDL}/libSDL2.a"
    dinput8 imm32 setupapi version winmm)
endif()
