#pragma once

#include <optional>

#include "core/game.hpp"

// Source: Con Clase, for how the two sections that a step changes follow from their old codes.
//
// The engine stores no codes: `GameState::segment` makes each from its cell's ways in and out. This
// is the tutorial's route to the same codes, with every intermediate value kept for the X-ray to
// show.

namespace serpiente {

/// How the old head becomes the neck, which is the section behind the new head.
struct NeckArithmetic {
    Section old_head;
    Direction old_direction = Direction::none;  ///< The old head's lower four bits.
    Direction came_from = Direction::none;      ///< The opposite of that.
    Direction new_direction = Direction::none;
    Section sum;   ///< Of the last two.
    Section neck;  ///< The sum, with the old head's fifth bit.
};

constexpr NeckArithmetic work_out_neck(Section old_head, Direction new_direction) {
    const auto old_direction = static_cast<Direction>(old_head.shape());
    const Direction came_from = !old_direction;
    const Section sum(bits(came_from) + bits(new_direction));
    return {old_head,      old_direction, came_from,
            new_direction, sum,           sum.with_bulge(old_head.has_bulge())};
}

/// How the section next to the old tail becomes the tail.
struct TailArithmetic {
    Section old_tail;
    Section next;
    Direction shared = Direction::none;    ///< Their lower four bits, ANDed.
    Direction opposite = Direction::none;  ///< Of that.
    Section complement;                    ///< 15 minus the opposite.
    Section tail;                          ///< The complement, with the fifth bit of `next`.
};

constexpr TailArithmetic work_out_tail(Section old_tail, Section next) {
    const auto shared = static_cast<Direction>(old_tail.shape() & next.shape());
    const Direction opposite = !shared;
    const Section complement(15 - bits(opposite));
    return {old_tail, next, shared, opposite, complement, complement.with_bulge(next.has_bulge())};
}

/// The arithmetic of one snake's step, and the cells that it is about.
struct StepArithmetic {
    Cell neck_cell = 0;
    NeckArithmetic neck;
    std::optional<TailArithmetic> tail;  ///< Nothing if the snake grew, and so its tail stayed.
};

/// Nothing before the first step, or if the snake has crashed, stood still or been reshaped.
/// This walks the whole body.
std::optional<StepArithmetic> work_out_last_step(const Game& game, const Snake& snake);

}  // namespace serpiente
