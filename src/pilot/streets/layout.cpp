#include "pilot/streets/layout.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace serpiente::streets {

std::vector<Cell> body_cells(const PlayerView& view) {
    std::vector body{view.self().tail};
    while (body.back() != view.self().head) {
        body.push_back(view.maze().next(body.back(), view.board().track(body.back()).out));
    }
    return body;
}

std::vector<Layout> layouts_for(const Maze& maze, std::span<const Cell> body) {
    const Region floor = maze.floor_area();
    if (std::min(floor.size.x, floor.size.y) < 2 || !maze.is_all_floor()) return {};

    std::multimap<int, Layout> by_wrong_steps;
    for (unsigned way = 0; way < 8; ++way) {
        const Layout layout{floor, (way & 1U) != 0, (way & 2U) != 0, (way & 4U) != 0};
        const auto on_map = [&](std::size_t i) { return layout.to_map(maze.point(body[i])); };
        int wrong_steps = 0;
        for (std::size_t i = 1; i < body.size(); ++i) {
            wrong_steps += int{!StreetMap::leads(layout.map_size(), on_map(i - 1), on_map(i))};
            if (wrong_steps > 0 && !StreetMap::is_small(floor.size)) break;
        }
        if (wrong_steps == 0 || StreetMap::is_small(floor.size))
            by_wrong_steps.emplace(wrong_steps, layout);
    }
    const auto layouts = by_wrong_steps | std::views::values;
    return {layouts.begin(), layouts.end()};
}

}  // namespace serpiente::streets
