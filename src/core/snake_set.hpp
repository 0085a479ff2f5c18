#pragma once

#include <bitset>

#include "core/snake_id.hpp"

namespace serpiente {

/// Some of a game's snakes. A SnakeId indexes it.
using SnakeSet = std::bitset<max_snakes>;

constexpr SnakeSet first_snakes(int count) {
    assert(count >= 0 && count <= max_snakes);
    return {(1U << static_cast<unsigned>(count)) - 1};
}

inline constexpr SnakeSet all_snakes = first_snakes(max_snakes);

}  // namespace serpiente
