#include "pilot/meeting_places.hpp"

#include "core/twists/common/distances.hpp"
#include "core/twists/wings.hpp"

namespace serpiente {
namespace {

/// The flight is foreseen as bouncing off walls alone.
Cell meeting_place(const PlayerView& view, const Item& apple) {
    const Maze& maze = view.maze();
    Point at = maze.point(apple.cell);
    Point way = wings::offset_of(apple.flight);
    const auto moved = [&](Point by) {
        return Point{(at.x + by.x + maze.width()) % maze.width(),
                     (at.y + by.y + maze.height()) % maze.height()};
    };
    const auto is_open = [&](Point by) { return view.board().is_food_cell(maze.cell(moved(by))); };

    for (int steps = 1; steps_along(maze.way_between(view.self().head, maze.cell(at))) > steps;
         ++steps) {
        if ((view.steps() + steps) % wings::steps_per_cell != 0) continue;
        const std::array bounces{way, Point{-way.x, way.y}, Point{way.x, -way.y}, Point{} - way};
        const auto open = std::ranges::find_if(bounces, is_open);
        if (open == bounces.end()) break;
        way = *open;
        at = moved(way);
    }
    return maze.cell(at);
}

}  // namespace

std::vector<Cell> find_meeting_places(const PlayerView& view) {
    std::vector<Cell> places;
    if (!view.has(TwistId::wings)) return places;
    for (const Item& apple : view.items(ItemKind::food)) {
        const Cell place = meeting_place(view, apple);
        places.push_back(view.board().is_free(place) ? place : apple.cell);
    }
    return places;
}

}  // namespace serpiente
