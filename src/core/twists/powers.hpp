#pragma once

#include <cstdint>

namespace serpiente::powers {

/// What a power does, which is its `Item::look`. The last is only for games of several snakes.
enum class Power : std::uint8_t { halve, slow, double_points, reverse };

inline constexpr std::uint8_t full_life = 45;

}  // namespace serpiente::powers
