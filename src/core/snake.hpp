#pragma once

#include <cstdint>
#include <vector>

#include "core/board.hpp"
#include "core/section.hpp"

namespace serpiente {

enum class Crash : std::uint8_t { none, wall, self, other_snake, head_on };

/// One cell of a snake.
struct Segment {
    Cell cell = 0;
    Track track;
    Section section;
};

/// What a snake did on its last step. Pictures and sounds are made from these.
struct Move {
    Direction direction = Direction::none;
    // Between the two bytes, so that they are not stored as one word: the next step would then wait
    // for `met` in order to read the direction.
    Cell target = 0;
    Content met = Content::empty;  ///< What was in the target before the step.
    Crash crash = Crash::none;
};

/// The two ends of a snake. What lies between them is on the board, as tracks.
struct Snake {
    Cell head = 0;
    Cell tail = 0;
    Direction heading = Direction::none;
    int length = start_length;
    int foods_eaten = 0;
    std::int64_t growth = 0;  ///< Cells still to be gained.
    std::int64_t score = 0;
    Move move;
    Cell old_tail = 0;  ///< The tail before that move: the present one if the snake grew.
    std::vector<Segment> remains;  ///< Once dead, its last body, from head to tail.

    [[nodiscard]] bool alive() const { return move.crash == Crash::none; }
};

}  // namespace serpiente
