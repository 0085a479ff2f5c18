#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// A snake in the middle of a game.
struct PlacedSnake {
    std::vector<Point> body;  ///< From head to tail, each cell once.
    int growth = 0;
    int health = 100;
};

/// A game of Battlesnake that goes on from this position.
inline Game game_from(const Rules& rules, std::shared_ptr<const Maze> maze,
                      const std::vector<PlacedSnake>& snakes, const std::vector<Point>& food,
                      Region safe_area, int steps = 0) {
    GameState state{.setup = {rules, maze, 0, static_cast<int>(snakes.size())},
                    .board = Board(maze, food_cells(*maze, maze->starts()), true),
                    .steps = steps,
                    .safe_area = safe_area};
    for (const auto& [body, growth, health] : snakes) {
        const SnakeId id = snake_id(state.snake_count++);
        Snake& snake = state.all_snakes[id];
        snake = {.id = id,
                 .heading = Direction::up,
                 .head = maze->cell(body.back()),
                 .tail = maze->cell(body.back()),
                 .length = static_cast<int>(body.size()),
                 .growth = growth,
                 .condition = {.health = health}};
        int entered = steps - snake.length;
        state.board.enter(snake.tail, {.entered = ++entered, .in = snake.heading, .owner = id});
        for (auto part = body.rbegin() + 1; part != body.rend(); ++part) {
            const Cell cell = maze->cell(*part);
            snake.heading = *std::ranges::find(
                all_directions, cell, [&](Direction way) { return maze->next(snake.head, way); });
            state.board.set_way_out(snake.head, snake.heading);
            state.board.set_next_in_body(std::exchange(snake.head, cell), cell);
            state.board.enter(cell, {.entered = ++entered, .in = snake.heading, .owner = id});
        }
    }
    for (const Point place : food) state.board.put_item({.cell = maze->cell(place)});
    return Game(std::move(state));
}

}  // namespace serpiente
