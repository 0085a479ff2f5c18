#pragma once

#include <cassert>

#include "core/game_state.hpp"

// How one snake moves. What runs on every step is here for the compiler to inline.
// Source: XSnake, for `Movimiento`, `BorraSerpiente` and `EliminaCola`.

namespace serpiente {

/// Says what becomes of a move whose target is solid.
void judge_obstacle(const GameState& state, const Snake& snake, Move& move);

/// Finds where a move in its direction ends, and what becomes of it there.
inline void judge_target(const GameState& state, const Snake& snake, Move& move) {
    move.target = state.board.maze().next(snake.head, move.direction);
    move.met = state.board.content(move.target);
    if (is_solid(move.met)) [[unlikely]]
        judge_obstacle(state, snake, move);
}

/// Sets `move` to the one that `command` would make, judged as if no other snake were moving.
/// Returning a Move instead makes GCC copy it through memory, and a step takes half as long again.
inline void judge_move(const GameState& state, const Snake& snake, Direction command, Move& move) {
    assert(snake.alive() && move.crash == Crash::none);
    move.direction = snake.heading;
    if (command != snake.heading && is_turn(snake.heading, command)) [[unlikely]]
        move.direction = command;
    judge_target(state, snake, move);
}

/// The tail leaves its cell for the one that `next_after` it gives, unless the snake is growing.
inline void move_tail(Board& board, Snake& snake, auto next_after) {
    snake.old_tail = snake.tail;
    if (snake.growth == 0) {
        snake.tail = next_after(snake.old_tail);
        board.vacate(snake.old_tail);
    } else {
        --snake.growth;
        ++snake.length;
    }
}

/// The head enters its target, as the snake's move of this number.
inline void move_head(Board& board, Snake& snake, int number) {
    board.set_way_out(snake.head, snake.move.direction);
    snake.head = snake.move.target;
    snake.heading = snake.move.direction;
    board.enter(snake.head, {.entered = number,
                             .in = snake.heading,
                             .owner = snake.id,
                             .ate = snake.move.met == Content::item});
}

/// Makes the move that was judged for a snake. The tail goes first, because the head may be about
/// to take its cell.
inline void make_move(GameState& state, Snake& snake) {
    assert(snake.alive());
    Board& board = state.board;
    move_tail(board, snake,
              [&](Cell cell) { return board.maze().next(cell, board.track(cell).out); });
    move_head(board, snake, state.steps);
}

}  // namespace serpiente
