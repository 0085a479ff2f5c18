#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpiente {

/// How a finger steers.
enum class TouchSteering : std::uint8_t {
    swipes,
    pad,     ///< Four arrows on the screen. Swipes work too, away from them.
    halves,  ///< A touch on the left half of the screen turns the snake to its left.
};

/// As the settings file writes them.
inline constexpr std::array<std::string_view, 3> touch_steering_names{"swipes", "pad", "halves"};

}  // namespace serpiente
