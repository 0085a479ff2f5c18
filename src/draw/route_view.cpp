#include "draw/route_view.hpp"

#include "core/twists/warp.hpp"

namespace serpiente {
namespace {

constexpr int smallest_cell_for_three_dots = 14;

std::vector<std::uint8_t> sides_crossed(const Scene& scene) {
    const Snake& snake = scene.game->snake(first_snake);
    if (scene.route.empty() || !snake.alive()) return {};
    const Maze& maze = scene.game->maze();
    std::vector<std::uint8_t> sides(maze.cell_count());
    const auto cross = [&](Cell cell, Direction side) {
        sides[cell] = static_cast<std::uint8_t>(sides[cell] | bits(side));
    };

    const auto landing = [&](Cell entered) {
        const Game& game = *scene.game;
        return game.has(TwistId::warp) ? warp::landing(game.board(), entered) : entered;
    };

    Cell from = snake.head;
    cross(from, !snake.heading);  // A gliding head has not yet covered its cell.
    for (const Cell to : scene.route) {
        const auto way = std::ranges::find_if(all_directions, [&](Direction d) {
            const Cell entered = maze.next(from, d);
            return entered == to || landing(entered) == to;
        });
        if (way != all_directions.end()) {
            cross(from, *way);
            cross(maze.next(from, *way), !*way);
        }
        from = to;
    }
    return sides;
}

}  // namespace

void RouteView::update(const Frame& frame, Damage& damage) {
    grid_ = frame.grid;
    std::vector<std::uint8_t> sides = sides_crossed(frame.scene);
    if (sides == sides_) return;
    if (sides.size() != sides_.size()) damage.add(grid_.area());
    for (Cell cell = 0; cell < std::min(sides.size(), sides_.size()); ++cell) {
        if (sides[cell] != sides_[cell]) damage.add(frame.rect(cell));
    }
    sides_ = std::move(sides);
}

void RouteView::paint(Canvas canvas, Color color, float roundness) const {
    if (sides_.empty()) return;
    const bool dense = grid_.cell >= smallest_cell_for_three_dots;
    const int size = dense ? (grid_.cell + 4) / 6 : (grid_.cell + 2) / 3;
    const int pitch = (grid_.cell + 1) / 3;
    grid_.for_each_cell_in(canvas.clip(), [&](Point p) {
        const unsigned sides = sides_[Rect{0, 0, grid_.size.x, grid_.size.y}.index_of(p)];
        if (sides == 0) return;
        const auto dot = [&](Point by) {
            canvas.fill_round(grid_.rect(p).centred(size, size).moved({by.x * pitch, by.y * pitch}),
                              roundness * real(size), color);
        };
        dot({});
        for (const Direction side : all_directions) {
            if (dense && (sides & bits(side)) != 0) dot(offset(side));
        }
    });
}

}  // namespace serpiente
