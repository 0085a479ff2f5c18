#pragma once

#include <cstdint>

namespace serpiente::statues {

/// A statue crumbles when this many more apples have been eaten. It shows cracks for the last two.
inline constexpr std::uint8_t full_life = 5;
inline constexpr std::uint8_t cracked_life = 2;

}  // namespace serpiente::statues
