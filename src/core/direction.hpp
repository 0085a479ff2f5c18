#pragma once

#include <array>
#include <cassert>
#include <cstdint>

// Source: Con Clase, for `eDireccion` and the operator `!` of `CDireccion`.

namespace serpiente {

/// One bit for each way, so that sets of directions, and section codes, are plain sums.
enum class Direction : std::uint8_t { none = 0, up = 1, right = 2, down = 4, left = 8 };

inline constexpr std::array all_directions{Direction::up, Direction::right, Direction::down,
                                           Direction::left};

constexpr unsigned bits(Direction direction) { return static_cast<unsigned>(direction); }

/// The opposite direction: the four bits rotated by two, by writing them twice and shifting.
constexpr Direction operator!(Direction direction) {
    return static_cast<Direction>(bits(direction) * 0b1'0001U >> 2U & 15U);
}

/// The direction's place in `all_directions`. `none` has no place.
constexpr unsigned ordinal(Direction direction) {
    assert(direction != Direction::none);
    return bits(direction) / 2 - bits(direction) / 8;  // 1, 2, 4 and 8 give 0, 1, 2 and 3.
}

constexpr Direction clockwise(Direction direction) {
    return all_directions[(ordinal(direction) + 1) % all_directions.size()];
}

/// Whether `wanted` changes the course of a snake that is going `heading`.
constexpr bool is_turn(Direction heading, Direction wanted) {
    return (bits(wanted) & ~(bits(heading) | bits(!heading))) != 0;
}

/// A place on the grid, or an offset between two. x grows right and y grows down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

/// A rectangle of places.
struct Region {
    Point corner;  ///< The top left one.
    Point size;

    [[nodiscard]] constexpr bool contains(Point p) const {
        p = p - corner;
        return p.x >= 0 && p.y >= 0 && p.x < size.x && p.y < size.y;
    }
    friend constexpr bool operator==(Region, Region) = default;
};

constexpr Point offset(Direction direction) {
    using enum Direction;
    return {int{direction == right} - int{direction == left},
            int{direction == down} - int{direction == up}};
}

}  // namespace serpiente
