#pragma once

#include <cstdint>

namespace serpiente::statues {

/// How many apples a statue outlasts. It shows cracks for the last two.
inline constexpr std::uint8_t full_life = 5;
inline constexpr std::uint8_t cracked_life = 2;

}  // namespace serpiente::statues
