#pragma once

#include <SDL.h>

#include <cstdint>

namespace serpiente {

/// The events with which the game's other threads wake its loop.
enum class OwnEvent : std::uint8_t { network, new_device };

constexpr Uint32 type_of(OwnEvent event) { return SDL_USEREVENT + static_cast<Uint32>(event); }

inline void push_event(OwnEvent own) {
    SDL_Event event{};
    event.type = type_of(own);
    SDL_PushEvent(&event);
}

}  // namespace serpiente
