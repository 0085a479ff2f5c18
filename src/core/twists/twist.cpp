#include "core/twists/twist.hpp"

#include "core/moves.hpp"

namespace serpiente {
namespace {

/// Battlesnake's rules obey a command to reverse, which all others ignore.
bool changes_course(const Rules& rules, const Snake& snake, Direction command) {
    return is_turn(snake.heading, command) || (rules.battlesnake && command == !snake.heading);
}

}  // namespace

const Twist& twist_of(TwistId id) {
    static constexpr std::array twists{
        &zen_twist,     &walls_twist,   &warp_twist,   &poison_twist, &mirror_twist, &keys_twist,
        &magnet_twist,  &statues_twist, &wings_twist,  &mines_twist,  &crates_twist, &flip_twist,
        &shields_twist, &dark_twist,    &arrows_twist, &powers_twist, &rot_twist,    &faster_twist};
    static_assert(twists.size() == all_twists.size(), "one for each TwistId, in that order");
    return *twists.at(static_cast<std::size_t>(id));
}

Move judge_twisted_move(const GameState& state, const Snake& snake, Direction direction) {
    assert(snake.alive());
    Move move{.direction =
                  changes_course(state.setup.rules, snake, direction) ? direction : snake.heading};
    judge_target(state, snake, move);
    call_hooks(&Twist::judge, state, snake, move);
    return move;
}

Move predict_twisted_move(const GameState& state, const Snake& snake, Direction command) {
    if (snake.condition.standing > 0) {
        Move move = standing_move(snake);
        move.forced = true;
        return move;
    }
    Direction forced = Direction::none;
    call_hooks(&Twist::force_direction, state, snake, forced);
    Move move = judge_twisted_move(state, snake, forced == Direction::none ? command : forced);
    move.forced = forced != Direction::none;
    return move;
}

void judge_twisted_moves(GameState& state, const Commands& commands) {
    // A twist may look at any snake, so none gets its move until all are judged.
    PerSnake<Move> moves;
    for (const Snake& snake : state.steered_snakes()) {
        moves[snake.id] = snake.move;
        if (!snake.alive()) continue;
        moves[snake.id] = predict_twisted_move(state, snake, commands[snake.id]);
        if (!moves[snake.id].forced && changes_course(state.setup.rules, snake, commands[snake.id]))
            state.events.add(Turned{snake.id, commands[snake.id]});
    }
    for (const Snake& snake : state.steered_snakes())
        state.all_snakes[snake.id].move = moves[snake.id];
}

void move_twisted_tails(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (!snake.alive()) continue;
        if (snake.move.stands) {
            snake.old_tail = snake.tail;
        } else {
            move_tail(state.board, snake,
                      [&](Cell cell) { return state.board.next_in_body(cell); });
        }
    }
}

void move_twisted_heads(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (!snake.alive()) continue;
        if (snake.move.stands) {
            snake.condition.standing = std::max(snake.condition.standing - 1, 0);
            ++snake.steps_stood;
        } else {
            state.board.set_next_in_body(snake.head, snake.move.target);
            move_head(state.board, snake, state.steps - snake.steps_stood);
        }
    }
}

}  // namespace serpiente
