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

/// Whether the tail leaves a free cell behind it on every step but those that eat. The rules that
/// are named here make no difference to that, and every other must have its default.
bool has_plain_rules(const PlayerView& view) {
    const Rules& rules = view.rules();
    const Rules plain{.foods = rules.foods,
                      .points = rules.points,
                      .speed = rules.speed,
                      .step_ms = rules.step_ms,
                      .goal = rules.goal,
                      .step_limit = rules.step_limit,
                      .twists = TwistSet()
                                    .with(TwistId::faster, view.has(TwistId::faster))
                                    .with(TwistId::zen, view.has(TwistId::zen))};
    return rules == plain && view.snakes().size() == 1 && view.self().growth == 0;
}

/// The maze's floor, if it is an even rectangle with a ring of wall round it or with none.
std::optional<Layout> find_field(const Maze& maze) {
    const auto [corner, size] = maze.floor_area();
    if (size.x % 2 != 0 || size.y % 2 != 0 || !maze.is_all_floor()) return std::nullopt;
    return Layout{corner, size};
}

/// The cell that a snake went to from this one.
Cell towards_head(const PlayerView& view, Cell cell) {
    return view.maze().next(cell, view.board().track(cell).out);
}

bool follows_streets(const PlayerView& view, const Layout& layout) {
    const auto on_map = [&](Cell cell) { return layout.to_map(view.maze().point(cell)); };
    for (Cell cell = view.self().tail; cell != view.self().head; cell = towards_head(view, cell)) {
        const auto ways = StreetMap::ways_from(on_map(cell));
        const Point way = on_map(towards_head(view, cell)) - on_map(cell);
        if (way != ways[0] && way != ways[1]) return false;
    }
    return true;
}

/// Plans a route to each food in turn, and follows it.
class StreetPilot final : public Pilot {
public:
    StreetPilot(const Layout& layout, double effort)
        : layout_(layout), map_(layout.size), planner_(map_, effort) {}

    Direction steer(const PlayerView& view) override {
        if (++step_ >= route_.size()) plan(view);
        return *std::ranges::find_if(all_directions, [&](Direction direction) {
            return view.maze().next(view.self().head, direction) == route_[step_];
        });
    }

    [[nodiscard]] std::span<const Cell> route() const override {
        return std::span(route_).subspan(step_);
    }

private:
    void plan(const PlayerView& view) {
        const Maze& maze = view.maze();
        const auto place = [&](Cell cell) { return map_.place(layout_.to_map(maze.point(cell))); };

        std::vector<Place> body{place(view.self().tail)};
        for (Cell cell = view.self().tail; cell != view.self().head;) {
            cell = towards_head(view, cell);
            body.push_back(place(cell));
        }
        std::vector<Place> food;
        for (const Item& item : view.items(ItemKind::food)) food.push_back(place(item.cell));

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

std::unique_ptr<Pilot> make_street_pilot(const PlayerView& view, double effort) {
    auto layout = has_plain_rules(view) ? find_field(view.maze()) : std::nullopt;
    if (!layout) return nullptr;

    for (const bool mirrored : {false, true}) {
        layout->mirrored = mirrored;
        if (follows_streets(view, *layout)) return std::make_unique<StreetPilot>(*layout, effort);
    }
    return nullptr;
}

}  // namespace serpiente::streets
