#include "app/ui/twist_signs.hpp"

#include <algorithm>
#include <iterator>

#include "core/twists/common/distances.hpp"
#include "core/twists/common/flood.hpp"
#include "core/twists/dark.hpp"
#include "core/twists/mirror.hpp"

namespace serpiente {
namespace {

/// Adds every cell that a head might light, and some more, so that a large maze need not be
/// searched.
void add_cells_round(std::vector<Cell>& cells, const Maze& maze, const Snake& snake) {
    std::ranges::copy(cells_near_head(maze, snake), std::back_inserter(cells));
    const int reach = snake.condition.light / dark::light_per_cell;
    const auto wrap = [](int place, int side) { return (place % side + side) % side; };
    const Point head = maze.point(snake.head);
    for (int y = head.y - reach; y <= head.y + reach; ++y) {
        for (int x = head.x - reach; x <= head.x + reach; ++x)
            cells.push_back(maze.cell({wrap(x, maze.width()), wrap(y, maze.height())}));
    }
}

}  // namespace

bool is_in_darkness(const Scene& scene) {
    return scene.game->has(TwistId::dark) && scene.game->running() && !scene.xray;
}

std::vector<Cell> cells_near_head(const Maze& maze, const Snake& snake) {
    const auto can_go = [&](Reached from, Direction way) {
        return from.steps < near_steps && maze.tile(maze.next(from.cell, way)).is_floor();
    };
    std::vector<Cell> cells;
    for (const Reached place : flood_from(maze, snake.head, maze.cell_count(), can_go))
        cells.push_back(place.cell);
    return cells;
}

std::vector<Lighting> lighting_of(const Scene& scene) {
    if (!is_in_darkness(scene)) return {};

    const Game& game = *scene.game;
    const Maze& maze = game.maze();
    std::vector<Lighting> cells(maze.cell_count(),
                                game.steps() == 0 ? Lighting::maze_only : Lighting::none);
    std::vector<Cell> lit;
    for (const Snake& snake : game.snakes()) add_cells_round(lit, maze, snake);
    std::erase_if(lit, [&](Cell cell) { return !dark::is_lit(game.snakes(), maze, cell); });
    for (const Cell cell : lit) cells[cell] = Lighting::full;
    if (game.steps() == 0) return cells;

    for (const Cell cell : lit) {
        for (const Direction side : all_directions) {
            const Point beside = maze.point(cell) + offset(side);
            if (!maze.contains(beside) || is_visible(cells[maze.cell(beside)])) continue;
            cells[cell] = Lighting::dim;
            cells[maze.cell(beside)] = Lighting::fringe;
        }
    }
    return cells;
}

std::vector<Cell> blast_zone(const Maze& maze, Cell mine) {
    std::vector<Cell> zone;
    for (const Direction upright : {Direction::up, Direction::none, Direction::down}) {
        for (const Direction sideways : {Direction::left, Direction::none, Direction::right}) {
            const Cell cell =
                maze.cell(maze.beside(maze.beside(maze.point(mine), upright), sideways));
            if (maze.tile(cell).is_floor() && are_touching(maze, mine, cell)) zone.push_back(cell);
        }
    }
    return zone;
}

std::vector<Cell> blasted_cells(const Game& game) {
    std::vector<Cell> cells;
    game.events().each<Expired>([&](const Expired& gone) {
        if (gone.item.kind == ItemKind::mine)
            std::ranges::copy(blast_zone(game.maze(), gone.item.cell), std::back_inserter(cells));
    });
    return cells;
}

bool enters_warp(const Game& game, const Segment& part) {
    return game.has(TwistId::warp) && part.track.out != Direction::none &&
           game.board().next_in_body(part.cell) != game.maze().next(part.cell, part.track.out);
}

bool is_turning_to_stone(const Snake& snake, const Segment& part) {
    return part.cell != snake.head && part.track.entered <= snake.condition.stone_until;
}

bool is_mirror_image(const Game& game, const Snake& snake) {
    return game.has(TwistId::mirror) && snake.id == mirror::image;
}

}  // namespace serpiente
