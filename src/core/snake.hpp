#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "core/board.hpp"
#include "core/section.hpp"

// Source: XSnake, for `struct serpiente`. Its `espera` is the growth.

namespace serpiente {

enum class Crash : std::uint8_t {
    none,
    wall,
    self,
    other_snake,
    head_on,
    obstacle,
    shield,
    blast,
    twin,  ///< Its mirror image crashed.
    starved,
    hazard,  ///< A hazard took the last of its health.
};

/// One cell of a snake.
struct Segment {
    Cell cell = 0;
    Track track;
    Section section;
};

/// Where a step takes a snake's head, and what it meets there.
struct Move {
    Direction direction = Direction::none;
    bool forced = false;    ///< Whether a twist chose it, and the command counted for nothing.
    bool stands = false;    ///< Whether the snake stays where it is.
    bool reshaped = false;  ///< Whether a twist then turned the snake round, or cut it short.
    Cell target = 0;
    Content met = Content::empty;  ///< What was in the target before the step.
    bool met_bulge = false;        ///< If that was a snake, whether it had the fifth bit there.
    Crash crash = Crash::none;
};

/// What twists are doing to a snake.
struct Condition {
    int standing = 0;  ///< For how many more steps it stands, for its player to find it.
    int reeling = 0;   ///< For how many more it cannot be steered.
    int doubled = 0;   ///< For how many more its points count twice.
    int light = 0;     ///< How far it sees in the dark, in sixteenths of a cell.
    int health = 0;    ///< What it has left, if the rules have health.
    /// The cells that it entered up to this `Track::entered` turn to stone as it leaves them.
    int stone_until = std::numeric_limits<int>::min();
};

/// The two ends of a snake. What lies between them is on the board, as tracks.
struct Snake {
    SnakeId id = first_snake;
    Direction heading = Direction::none;
    Cell head = 0;
    Cell tail = 0;
    int length = start_length;
    int foods_eaten = 0;
    std::int64_t growth = 0;  ///< Cells still to be gained.
    std::int64_t score = 0;
    Move move;          ///< Its last one.
    Cell old_tail = 0;  ///< The tail before that move: the present one if the snake grew.
    int steps_stood = 0;
    Condition condition;
    std::vector<Segment> remains;  ///< Once dead, its last body, from head to tail.

    [[nodiscard]] bool alive() const { return move.crash == Crash::none; }

    /// Whether it is still on the one cell where Battlesnake's rules start it. It has no neck yet,
    /// so it may set off any way.
    [[nodiscard]] bool is_coiled() const { return length == 1; }

    /// The length that Battlesnake's rules compare, which counts the cells still to be gained.
    [[nodiscard]] std::int64_t full_length() const { return length + growth; }

    /// The step on which a dead snake crashed.
    [[nodiscard]] int last_step() const { return remains.front().track.entered + steps_stood + 1; }

    /// A snake that crashes stays on the board until every move of that step is made.
    [[nodiscard]] bool is_on_board() const { return remains.empty(); }
};

}  // namespace serpiente
