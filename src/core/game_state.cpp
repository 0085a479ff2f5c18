#include "core/game_state.hpp"

namespace serpiente {

void GameState::add_snake(const Start& start) {
    const SnakeId id = snake_id(snake_count++);
    Cell ahead = start.body.front();
    for (int entered = 0; const Cell cell : start.body) {
        board.enter(cell, {.entered = entered--, .in = start.facing, .owner = id});
        if (cell != start.body.front()) board.set_way_out(cell, start.facing);
        board.set_next_in_body(cell, std::exchange(ahead, cell));
    }
    all_snakes[id] = {.id = id,
                      .heading = start.facing,
                      .head = start.body.front(),
                      .tail = start.body.back(),
                      .old_tail = start.body.back()};
}

}  // namespace serpiente
