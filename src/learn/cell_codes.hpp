#pragma once

#include <cstdint>

#include "pilot/player_view.hpp"

// The numbers by which a learner sees one cell. docs/python.md promises them, and
// python/serpiente/_codes.py names them, so a new one goes last.

namespace serpiente {

enum class ContentCode : std::uint8_t {
    empty,
    wall,
    portal,
    head,
    body,
    tail,
    other_head,
    other_body,
    other_tail,
    food,
    extra,
    key,
    toadstool,
    crate,
    stone,
    statue,
    lock,
    mine,
    rotten,
    power_halve,  // The powers are in the order of powers::Power.
    power_slow,
    power_double,
    power_reverse,
};

/// The bits of `CellCodes::floor`. The four below these are the Direction of an arrow.
namespace floor_bit {
inline constexpr std::uint8_t mark = 16;
inline constexpr std::uint8_t exit = 32;
inline constexpr std::uint8_t hazard = 64;
inline constexpr std::uint8_t turns_to_stone = 128;
}  // namespace floor_bit

/// Each member is one plane of an observation.
struct CellCodes {
    ContentCode content = ContentCode::empty;
    std::uint8_t ways = 0;   ///< As bits: where a snake goes on, or an apple's shields or flight.
    std::uint8_t count = 0;  ///< An item's life, a tail's growth, or a head's health or wait.
    std::uint8_t pair = 0;   ///< The same number in cells that belong together.
    std::uint8_t floor = 0;  ///< What lies under the content.
};

/// The contents of a snake's cells.
struct SnakeCodes {
    ContentCode head;
    ContentCode body;
    ContentCode tail;
};

constexpr SnakeCodes snake_codes(bool is_own) {
    using enum ContentCode;
    return is_own ? SnakeCodes{head, body, tail} : SnakeCodes{other_head, other_body, other_tail};
}

// A cell's codes are built from the bottom up. It has one pair, that of the uppermost thing with
// any.

CellCodes tile_codes(Tile tile);

/// Adds any hazard, and any arrow or mark that the player knows of.
void add_floor(const PlayerView& view, Cell cell, CellCodes& codes);

/// For a cell that has a snake.
void add_snake(const PlayerView& view, Cell cell, CellCodes& codes);

/// For a cell that has an item. It adds nothing if the dark hides that.
void add_item(const PlayerView& view, Cell cell, CellCodes& codes);

/// Whether a game cannot be played well from the contents alone.
inline bool needs_details(const Setup& setup) {
    return setup.maze->has_portals() || setup.rules.is_twisted();
}

}  // namespace serpiente
