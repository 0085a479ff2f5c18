#pragma once

#include <cstdint>

namespace serpiente {

/// The scenery of a board: its ground, walls and fruit. It changes no rule. Each chapter of the
/// campaign has one, in this order, and every other game is in the garden.
enum class Landscape : std::uint8_t {
    garden,
    shore,
    desert,
    temple,
    forest,
    snow,
    cavern,
    volcano,
};

inline constexpr int landscape_count = static_cast<int>(Landscape::volcano) + 1;

}  // namespace serpiente
