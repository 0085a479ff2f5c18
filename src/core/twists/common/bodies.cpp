#include "core/twists/common/bodies.hpp"

#include <algorithm>
#include <vector>

#include "core/twists/common/flood.hpp"
#include "core/twists/common/placing.hpp"

namespace serpiente {
namespace {

constexpr int plenty_of_room = 30;

/// Whether the tail leads to as many free cells as the snake is long, or to plenty.
bool has_room_behind(const GameState& state, const Snake& snake) {
    const auto needed = static_cast<std::size_t>(std::min(snake.length, plenty_of_room));
    const auto can_go = [&](Reached from, Direction direction) {
        const Cell cell = state.maze().next(from.cell, direction);
        const bool is_in_dead_end = !state.board.is_food_cell(cell);
        return !is_solid(state.board.content(cell)) && (is_in_dead_end || !is_blocked(state, cell));
    };
    return flood_from(state.maze(), snake.tail, needed + 1, can_go).size() > needed;
}

/// Lays the same cells down again in the other order. The head keeps its `Track::entered`.
void reverse_body(Board& board, Snake& snake) {
    std::vector<Cell> cells{snake.tail};
    while (cells.back() != snake.head) cells.push_back(board.next_in_body(cells.back()));

    Cell ahead = snake.tail;
    for (int entered = board.track(snake.head).entered; const Cell cell : cells) {
        const Track old = board.track(cell);
        board.vacate(cell);
        board.enter(cell, {.entered = entered--,
                           .in = cell == snake.head ? !old.in : !old.out,
                           .out = cell == snake.tail ? Direction::none : !old.in,
                           .owner = snake.id,
                           .ate = old.ate && cell != snake.tail});
        board.set_next_in_body(cell, std::exchange(ahead, cell));
    }
    std::swap(snake.head, snake.tail);
    snake.heading = board.track(snake.head).in;
}

void note_new_shape(Snake& snake) {
    snake.old_tail = snake.tail;
    snake.move.reshaped = true;
}

}  // namespace

void cut_tail(GameState& state, SnakeId snake, int cells) {
    for (Snake& one : with_image(state, snake)) {
        for (int left = cells; left > 0 && one.length > start_length; --left) {
            state.board.vacate(std::exchange(one.tail, state.board.next_in_body(one.tail)));
            --one.length;
        }
        one.growth = 0;
        note_new_shape(one);
    }
}

bool turn_round(GameState& state, SnakeId snake) {
    if (!has_room_behind(state, state.all_snakes[snake])) return false;
    for (Snake& one : with_image(state, snake)) {
        reverse_body(state.board, one);
        one.condition.standing = steps_to_find_head;
        note_new_shape(one);
    }
    return true;
}

}  // namespace serpiente
