#include "core/section_arithmetic.hpp"

namespace serpiente {

std::optional<StepArithmetic> work_out_last_step(const Game& game, const Snake& snake) {
    if (game.steps() == 0 || !snake.alive() || snake.move.stands || snake.move.reshaped)
        return std::nullopt;

    // The tracks still say what the codes were before the step.
    const Segment neck = game.body(snake).at(1);
    const Section old_head = Section::head(neck.track.in).with_bulge(neck.track.ate);
    StepArithmetic step{neck.cell, work_out_neck(old_head, snake.heading)};
    if (snake.tail != snake.old_tail) {
        // A head that follows its tail has written over the old tail's track.
        const bool old_bulge = snake.head == snake.old_tail
                                   ? snake.move.met_bulge
                                   : game.board().track(snake.old_tail).ate;
        const Track& track = game.board().track(snake.tail);
        step.tail = work_out_tail(Section::tail(track.in).with_bulge(old_bulge),
                                  Section::body(track.in, track.out).with_bulge(track.ate));
    }
    return step;
}

}  // namespace serpiente
