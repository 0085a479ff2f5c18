#pragma once

#include <cstdint>

namespace serpiente {

/// What a daily challenge was worth, from least to most.
enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// The place that is written on a medal, so that colour is not needed to tell it: 1 for gold.
constexpr int place_of(Medal medal) { return 4 - static_cast<int>(medal); }

}  // namespace serpiente
