#pragma once

#include <array>
#include <cassert>
#include <concepts>
#include <cstdint>
#include <utility>

namespace serpiente {

inline constexpr int max_snakes = 6;

/// A snake's number in its game, from 0. It can index a PerSnake, but no number becomes a SnakeId
/// by accident. Where there may be no snake, use std::optional.
enum SnakeId : std::uint8_t { first_snake };  // NOLINT(cppcoreguidelines-use-enum-class)

constexpr SnakeId snake_id(std::integral auto number) {
    assert(std::cmp_greater_equal(number, 0) && std::cmp_less(number, max_snakes));
    return static_cast<SnakeId>(number);
}

/// One value for each snake that a game can have.
template <typename Value>
using PerSnake = std::array<Value, max_snakes>;

}  // namespace serpiente
