#include "pilot/streets/street_pilot.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "pilot/streets/planner.hpp"

namespace serpiente::streets {
namespace {

/// Where a StreetMap lies in a maze. Its mirror image has every row's way reversed, so one of the
/// two always suits a snake that lies straight.
struct Layout {
    Point corner;
    Point size;
    bool mirrored = false;

    [[nodiscard]] Point to_map(Point in_maze) const { return reflect(in_maze - corner); }
    [[nodiscard]] Point to_maze(Point on_map) const { return reflect(on_map) + corner; }
    [[nodiscard]] Point reflect(Point p) const { return {mirrored ? size.x - 1 - p.x : p.x, p.y}; }
};

/// Whether the tail leaves a free cell behind it on every step but those that eat.
bool has_plain_rules(const View& view) {
    const Rules& rules = view.rules();
    return view.snakes().size() == 1 && view.self().growth == 0 && rules.food_size == 1 &&
           rules.growth == 1 && rules.tail_is_free && !rules.extras;
}

/// The maze's floor, if it is an even rectangle with a ring of wall round it or with none.
std::optional<Layout> find_field(const Maze& maze) {
    const int ring = maze.tile(Point{}).is_wall() ? 1 : 0;
    const Point size{maze.width() - 2 * ring, maze.height() - 2 * ring};
    if (size.x % 2 != 0 || size.y % 2 != 0) return std::nullopt;

    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            const bool inside = std::min(x, y) >= ring && x < size.x + ring && y < size.y + ring;
            const Tile tile = maze.tile(Point{x, y});
            if (inside ? !tile.is_floor() : !tile.is_wall()) return std::nullopt;
        }
    }
    return Layout{.corner = {ring, ring}, .size = size};
}

/// The cell that a snake went to from this one.
Cell towards_head(const View& view, Cell cell) {
    return view.maze().next(cell, view.board().track(cell).out);
}

bool follows_streets(const View& view, const Layout& layout) {
    const auto on_map = [&](Cell cell) { return layout.to_map(view.maze().point(cell)); };
    for (Cell cell = view.self().tail; cell != view.self().head; cell = towards_head(view, cell)) {
        const auto ways = StreetMap::ways_from(on_map(cell));
        const Point way = on_map(towards_head(view, cell)) - on_map(cell);
        if (way != ways[0] && way != ways[1]) return false;
    }
    return true;
}

class StreetPilot final : public Pilot {
public:
    StreetPilot(const Layout& layout, double effort)
        : layout_(layout), map_(layout.size), planner_(map_, effort) {}

    Direction steer(const View& view) override {
        if (++step_ >= route_.size()) plan(view);
        return *std::ranges::find_if(all_directions, [&](Direction direction) {
            return view.maze().next(view.self().head, direction) == route_[step_];
        });
    }

    [[nodiscard]] std::span<const Cell> route() const override {
        return std::span(route_).subspan(step_);
    }

private:
    void plan(const View& view) {
        const Maze& maze = view.maze();
        const auto place = [&](Cell cell) { return map_.place(layout_.to_map(maze.point(cell))); };

        std::vector<Place> body{place(view.self().tail)};
        for (Cell cell = view.self().tail; cell != view.self().head;) {
            cell = towards_head(view, cell);
            body.push_back(place(cell));
        }
        std::vector<Place> food(view.food().size());
        std::ranges::transform(view.food(), food.begin(), place);

        route_.clear();
        for (const Place next : planner_.plan(body, food)) {
            route_.push_back(maze.cell(layout_.to_maze(map_.point(next))));
        }
        step_ = 0;
    }

    Layout layout_;
    StreetMap map_;
    Planner planner_;
    std::vector<Cell> route_;
    std::size_t step_ = 0;  // The index in the route of the last command.
};

}  // namespace

std::unique_ptr<Pilot> make_street_pilot(const View& view, double effort) {
    if (!has_plain_rules(view)) return nullptr;
    auto layout = find_field(view.maze());
    if (!layout) return nullptr;

    for (const bool mirrored : {false, true}) {
        layout->mirrored = mirrored;
        if (follows_streets(view, *layout)) return std::make_unique<StreetPilot>(*layout, effort);
    }
    return nullptr;
}

}  // namespace serpiente::streets
