#pragma once

#include "core/item.hpp"

namespace serpiente::wings {

inline constexpr int steps_per_cell = 2;

/// The diagonal step that an apple with this `Item::flight` takes next.
constexpr Point offset_of(std::uint8_t flight) {
    return {(flight & bits(Direction::right)) != 0 ? 1 : -1,
            (flight & bits(Direction::down)) != 0 ? 1 : -1};
}

}  // namespace serpiente::wings
