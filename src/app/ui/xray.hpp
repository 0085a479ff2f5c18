#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "play/scene.hpp"

// What the X-ray shows, as data. draw/xray/ and terminal/ decide how it looks.
// Sources: XSnake for the cells' numbers and `espera`, and Con Clase for the rest.

namespace serpiente {

/// XSnake's numbers for what a cell holds. The four corners of a big apple are `food` and the
/// three after it, in reading order. XSnake has no extras, so that number is ours. Of the
/// twists' items, an obstacle is `wall`, one on the floor is `empty`, and any other is `extra`.
namespace pantalla {
inline constexpr int empty = 0;
inline constexpr int snake = 1;
inline constexpr int wall = 2;
inline constexpr int food = 3;
inline constexpr int extra = 7;
}  // namespace pantalla

/// The cells, and the cards, that the last step's arithmetic is about.
enum class XrayTopic : std::uint8_t { none, neck, tail };

struct XrayCell {
    std::uint8_t contents = pantalla::empty;
    bool has_portal = false;      ///< Or a portal's exit. A portal holds `wall`.
    bool has_picture = false;     ///< Whether an item is here that its number does not describe.
    std::uint8_t item_side = 1;   ///< Of the food that is here.
    SnakeId snake = first_snake;  ///< This and the rest are for a snake's cells.
    Section section;
    Direction way_out = Direction::none;  ///< A head has none yet.
    Direction crash = Direction::none;    ///< The way that a head has crashed, if it has.
    XrayTopic topic = XrayTopic::none;
    bool hazard = false;

    friend bool operator==(XrayCell, XrayCell) = default;
};

/// A label, with any of: a number in binary, some text, and arrows.
struct XrayRow {
    std::string label;
    std::optional<unsigned> bits;
    std::string text;
    std::vector<Direction> arrows;

    friend bool operator==(const XrayRow&, const XrayRow&) = default;
};

struct XrayCard {
    static constexpr int most_rows = 6;

    std::string title;
    XrayTopic topic = XrayTopic::none;
    std::vector<XrayRow> rows;
    std::string note;  ///< Why there are no rows, if there are none.

    friend bool operator==(const XrayCard&, const XrayCard&) = default;
};

/// The workings of a game at one step. The cards are about its first snake.
struct Xray {
    std::vector<XrayCell> cells;
    XrayCard neck;
    XrayCard tail;
};

/// This looks at every cell, so call it once for a step and not for each frame.
Xray xray_of(const Game& game);

/// The growth, the turn queue and the extra. The queue can change between steps.
XrayCard xray_counters(const Scene& scene);

/// What the numbers of `pantalla` mean, in two short lines.
std::array<std::string, 2> pantalla_legend();

}  // namespace serpiente
