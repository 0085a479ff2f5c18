#include "core/moves.hpp"

namespace serpiente {

void judge_obstacle(const GameState& state, const Snake& snake, Move& move) {
    const Track& track = state.board.track(move.target);
    const bool tail_leaves = move.target == snake.tail && snake.growth == 0;
    move.met_bulge = track.ate;
    if (move.met != Content::snake) {
        move.crash = move.met == Content::wall ? Crash::wall : Crash::obstacle;
    } else if (track.owner != snake.id) {
        move.crash = Crash::other_snake;
    } else if (!tail_leaves || !state.setup.rules.tail_is_free) {
        move.crash = Crash::self;
    }
}

}  // namespace serpiente
