#include "core/game_state.hpp"

#include <algorithm>

namespace serpiente {

Segment GameState::segment(Cell cell) const {
    assert(board.content(cell) == Content::snake);
    const Track& track = board.track(cell);
    const Snake& owner = all_snakes[track.owner];
    Section shape = Section::body(track.in, track.out);
    if (cell == owner.tail) shape = Section::tail(track.out);
    if (cell == owner.head) shape = Section::head(track.in);
    return {cell, track, shape.with_bulge(track.ate)};
}

std::vector<Segment> GameState::body(const Snake& snake) const {
    if (!snake.is_on_board()) return snake.remains;

    std::vector<Segment> segments;
    segments.reserve(static_cast<std::size_t>(snake.length));
    segments.push_back(segment(snake.tail));
    while (segments.back().cell != snake.head)
        segments.push_back(segment(board.next_in_body(segments.back().cell)));
    std::ranges::reverse(segments);
    return segments;
}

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

void GameState::remove_snake(Snake& snake) {
    assert(!snake.alive() && snake.is_on_board());
    snake.remains = body(snake);
    for (const Segment& part : snake.remains) board.vacate(part.cell);
    no_free_spot = false;
    events.add(Crashed{snake.id, snake.move.crash});
}

void GameState::clear() {
    for (const Snake& snake : snakes()) {
        if (!snake.is_on_board()) continue;
        for (Cell cell = snake.tail; cell != snake.head; cell = board.next_in_body(cell))
            board.vacate(cell);
        board.vacate(snake.head);
    }
    for (const ItemKind kind : item_kinds) {
        for (auto left = board.items(kind).size(); left > 0; --left)
            board.take_item(board.items(kind).front());
    }
    status = Status::running;
    steps = 0;
    foods_placed = 0;
    no_free_spot = false;
    snake_count = 0;
    slowed = 0;
    clock_shift = 0;
    safe_area = {};
    events.clear();
}

}  // namespace serpiente
