// Crashes are judged as if all the snakes had moved already. So a head may follow any tail, and
// pass through a snake that has just starved or left the board. Of heads that meet, only one that
// is longer than the rest lives.

#include <algorithm>

#include "core/twists/twist.hpp"

namespace serpiente::collisions {
namespace {

/// Whether a snake is out before collisions are judged, and so is in nobody's way.
bool is_out(const Snake& snake) {
    const Crash crash = snake.move.crash;
    return !snake.is_on_board() || crash == Crash::wall || crash == Crash::starved ||
           crash == Crash::hazard;
}

const Snake& snake_hit_by(const GameState& state, const Move& move) {
    return state.all_snakes[state.board.track(move.target).owner];
}

void allow_following_tails(const GameState& state, const Snake&, Move& move) {
    if (move.crash != Crash::other_snake) return;
    const Snake& other = snake_hit_by(state, move);
    const bool tail_leaves = other.growth == 0 && other.condition.standing == 0;
    if (move.target == other.tail && tail_leaves) move.crash = Crash::none;
}

bool loses_head_on(const GameState& state, const Snake& snake) {
    return std::ranges::any_of(state.snakes(), [&](const Snake& other) {
        return other.id != snake.id && !is_out(other) && other.move.target == snake.move.target &&
               other.full_length() >= snake.full_length();
    });
}

/// Food on which heads meet is gone, even if they all die.
void remove_food_that_nobody_lives_to_eat(GameState& state, Cell cell) {
    const auto eats = [&](const Snake& snake) {
        return snake.alive() && snake.move.target == cell;
    };
    if (state.board.content(cell) == Content::item && std::ranges::none_of(state.snakes(), eats))
        state.expire_item(state.board.item_at(cell));
}

void settle_collisions(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (is_out(snake)) continue;
        Move& move = snake.move;
        if (move.crash == Crash::other_snake && is_out(snake_hit_by(state, move)))
            move.crash = Crash::none;
        if (snake.alive() && loses_head_on(state, snake)) move.crash = Crash::head_on;
    }

    // The dead go now, because a head may be about to enter one of their cells.
    for (Snake& snake : state.snakes()) {
        if (snake.alive() || !snake.is_on_board()) continue;
        remove_food_that_nobody_lives_to_eat(state, snake.move.target);
        state.remove_snake(snake);
    }
}

}  // namespace
}  // namespace serpiente::collisions

namespace serpiente {

const Twist collisions_twist{.judge = collisions::allow_following_tails,
                             .on_moves_judged = collisions::settle_collisions};

}  // namespace serpiente
