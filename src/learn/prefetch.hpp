#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "learn/episode.hpp"

// These ask the processor to fetch what an episode's next step will read. They must be
// inlined, or GCC takes them for functions that have no effect, and drops the calls.

namespace serpiente {

/// A plain step reads the start of an Episode, as far as the board's counts, and then the game's
/// status, the first snake and the events. If members are moved, `batch_step` in bench/ shows the
/// cost.
[[gnu::always_inline]] inline void prefetch_object(const Episode& episode) {
    constexpr std::size_t cache_line = 64;
    const auto* start = reinterpret_cast<const std::byte*>(&episode);
    const auto* snake = reinterpret_cast<const std::byte*>(&episode.game().snake(first_snake));
    constexpr std::size_t lines_of_rules_and_board = 7;
#pragma GCC unroll 7
    for (std::size_t line = 0; line < lines_of_rules_and_board; ++line)
        __builtin_prefetch(start + line * cache_line);
    for (const auto* line : {snake - cache_line, snake, snake + cache_line})
        __builtin_prefetch(line);
    __builtin_prefetch(&episode.game().events());
}

/// Call it some time after `prefetch_object`, since it reads what that fetches.
[[gnu::always_inline]] inline void prefetch_cells(const Episode& episode, Direction action) {
    const Game& game = episode.game();
    if (episode.has_ended()) {  // Its old food will be taken away, and a snake laid.
        for (const Cell cell : game.maze().starts().front().body) game.board().prefetch(cell);
        if (!game.food().empty()) game.board().prefetch_food(game.food().begin().cell());
        return;
    }
    const Snake& snake = game.snake(first_snake);
    const std::array ways{snake.heading, action};  // A look-up, since a branch would be a guess.
    const Direction way = ways[static_cast<std::size_t>(is_turn(snake.heading, action))];
    game.board().prefetch(game.maze().next(snake.head, way));
    game.board().prefetch(snake.tail);
    __builtin_prefetch(std::to_address(episode.recorded_game().history().end()));
}

}  // namespace serpiente
