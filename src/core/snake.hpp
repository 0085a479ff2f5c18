#pragma once

#include <cstdint>
#include <vector>

#include "core/board.hpp"
#include "core/section.hpp"

// Source: XSnake, for `struct serpiente`. Its `espera` is the growth.

namespace serpiente {

enum class Crash : std::uint8_t { none, wall, self, other_snake, head_on };

/// One cell of a snake.
struct Segment {
    Cell cell = 0;
    Track track;
    Section section;
};

/// Where a step takes a snake's head, and what it meets there.
struct Move {
    Direction direction = Direction::none;
    Cell target = 0;
    Content met = Content::empty;  ///< What was in the target before the step.
    bool met_bulge = false;        ///< If that was a snake, whether it had the fifth bit there.
    Crash crash = Crash::none;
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
    std::vector<Segment> remains;  ///< Once dead, its last body, from head to tail.

    [[nodiscard]] bool alive() const { return move.crash == Crash::none; }

    /// A snake that crashes stays on the board until every move of that step is made.
    [[nodiscard]] bool is_on_board() const { return remains.empty(); }
};

}  // namespace serpiente
