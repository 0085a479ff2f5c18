#include "core/twists/twist.hpp"

#include "core/moves.hpp"

namespace serpiente {

const Twist& twist_of(TwistId id) {
    static constexpr std::array twists{
        &zen_twist,     &walls_twist,   &warp_twist,   &poison_twist, &mirror_twist, &keys_twist,
        &magnet_twist,  &statues_twist, &wings_twist,  &mines_twist,  &crates_twist, &flip_twist,
        &shields_twist, &dark_twist,    &arrows_twist, &powers_twist, &rot_twist,    &faster_twist};
    static_assert(twists.size() == all_twists.size(), "one for each TwistId, in that order");
    return *twists.at(static_cast<std::size_t>(id));
}

Move judge_twisted_move(const GameState& state, const Snake& snake, Direction direction) {
    Move move;
    judge_move(state, snake, direction, move);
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
        if (!moves[snake.id].forced && is_turn(snake.heading, commands[snake.id]))
            state.events.add(Turned{snake.id, commands[snake.id]});
    }
    for (const Snake& snake : state.steered_snakes())
        state.all_snakes[snake.id].move = moves[snake.id];
}

void make_twisted_move(GameState& state, Snake& snake) {
    if (snake.move.stands) {
        snake.old_tail = snake.tail;
        snake.condition.standing = std::max(snake.condition.standing - 1, 0);
        ++snake.steps_stood;
    } else {
        state.board.set_next_in_body(snake.head, snake.move.target);
        move_tail(state.board, snake, [&](Cell cell) { return state.board.next_in_body(cell); });
        move_head(state.board, snake, state.steps - snake.steps_stood);
    }
}

}  // namespace serpiente
