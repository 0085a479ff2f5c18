#include "app/ui/vital_cells.hpp"

#include <algorithm>

#include "core/twists/dark.hpp"

namespace serpiente {
namespace {

/// Items that the dark hides are left out, or a card would give their places away.
void mark_items(const Game& game, std::vector<bool>& vital) {
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : game.board().items(kind)) {
            if (game.has(TwistId::dark) && !dark::is_known(item)) continue;
            for (int i = 0; i < item.side * item.side; ++i) {
                const Point p = game.maze().point(item.cell) + Point{i % item.side, i / item.side};
                if (game.maze().contains(p)) vital[game.maze().cell(p)] = true;
            }
        }
    }
}

/// Marks the cells in a straight line from `from`, up to a wall or a portal.
void mark_lane(const Maze& maze, Cell from, Direction way, std::vector<bool>& vital) {
    for (Cell cell = maze.beside(from, way); cell != from && maze.tile(cell).is_floor();
         cell = maze.beside(cell, way))
        vital[cell] = true;
}

std::vector<bool> find_vital_cells(const Game& game) {
    const Maze& maze = game.maze();
    std::vector<bool> vital(maze.cell_count(), game.board().is_full());
    if (game.board().is_full()) return vital;

    for (Cell cell = 0; cell < maze.cell_count(); ++cell)
        vital[cell] = !maze.tile(cell).is_floor() || maze.tile(cell).is_exit();
    mark_items(game, vital);
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive() && game.running()) continue;
        vital[snake.head] = true;
        if (game.steps() == 0) vital[snake.tail] = true;
        if (game.running()) mark_lane(maze, snake.head, snake.heading, vital);
    }
    return vital;
}

}  // namespace

VitalCells::VitalCells(const Game& game)
    : size_(game.maze().size()), sums_(index(size_.x, size_.y) + 1) {
    const std::vector<bool> vital = find_vital_cells(game);
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0, in_row = 0; x < size_.x; ++x) {
            if (vital[game.maze().cell({x, y})]) ++in_row;
            sums_[index(x + 1, y + 1)] = sums_[index(x + 1, y)] + in_row;
        }
    }
}

int VitalCells::count(Point first, Point last) const {
    const auto sum = [this](int x, int y) {
        return sums_[index(std::clamp(x, 0, size_.x), std::clamp(y, 0, size_.y))];
    };
    return sum(last.x + 1, last.y + 1) - sum(first.x, last.y + 1) - sum(last.x + 1, first.y) +
           sum(first.x, first.y);
}

std::size_t VitalCells::index(int x, int y) const {
    const int place = y * (size_.x + 1) + x;
    return static_cast<std::size_t>(place);
}

}  // namespace serpiente
