#include "pilot/streets/street_pilot.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "core/twists/extras.hpp"
#include "pilot/streets/first_routes.hpp"
#include "pilot/streets/layout.hpp"
#include "pilot/streets/planner.hpp"

namespace serpiente::streets {
namespace {

/// Whether a lone snake only moves, eats single cells and grows. The rules that are named here
/// keep it so, and every other must have its default.
bool has_plain_rules(const PlayerView& view) {
    const Rules& rules = view.rules();
    const Rules plain{.foods = rules.foods,
                      .growth = rules.growth,
                      .points = rules.points,
                      .extras = rules.extras,
                      .tail_is_free = rules.tail_is_free,
                      .speed = rules.speed,
                      .step_ms = rules.step_ms,
                      .goal = rules.goal,
                      .step_limit = rules.step_limit,
                      .twists = TwistSet()
                                    .with(TwistId::faster, view.has(TwistId::faster))
                                    .with(TwistId::zen, view.has(TwistId::zen))};
    return rules == plain && view.snakes().size() == 1;
}

/// Whether the streets alone are not enough, because the head cannot count on following the tail.
bool must_keep_cycle(const Rules& rules) {
    return max_item_growth(rules) > 1 || !rules.tail_is_free;
}

std::vector<Place> body_places(const PlayerView& view, const Layout& layout, const StreetMap& map) {
    std::vector<Place> body;
    for (const Cell cell : body_cells(view))
        body.push_back(map.place(layout.to_map(view.maze().point(cell))));
    return body;
}

/// The step that fills the field need not be safe, so it may leave the streets.
std::optional<Cell> last_cell_beside_head(const PlayerView& view, Point size) {
    if (view.self().length + 1 < size.x * size.y) return std::nullopt;
    for (const Direction way : all_directions) {
        const Cell cell = view.maze().next(view.self().head, way);
        if (view.board().has_item(cell)) return cell;
    }
    return std::nullopt;
}

/// Plans a route to each meal in turn, and follows it.
class StreetPilot final : public Pilot {
public:
    StreetPilot(const Layout& layout, StreetMap map, const Tuning& tuning)
        : layout_(layout), map_(std::move(map)), planner_(map_, tuning) {}

    Direction steer(const PlayerView& view) override {
        // A route is dropped only for a meal, so one always comes.
        const bool needs_route = ++step_ >= route_.size() || view.self().move.met == Content::item;
        if (!heads_for_extra(view, needs_route)) {
            if (needs_route) {
                head_for_food(view);
            } else if (planner_.is_unfinished()) {
                follow(view, planner_.resume(step_), step_);
            }
        }
        if (const auto last_cell = last_cell_beside_head(view, map_.size())) {
            route_ = {*last_cell};
            step_ = 0;
        }
        return *std::ranges::find_if(all_directions, [&](Direction direction) {
            return view.maze().next(view.self().head, direction) == route_[step_];
        });
    }

    [[nodiscard]] std::span<const Cell> route() const override {
        return std::span(route_).subspan(step_);
    }

private:
    /// An extra is considered when it appears and after each meal, and taken if it will last.
    bool heads_for_extra(const PlayerView& view, bool needs_route) {
        auto extras = view.items(ItemKind::extra);
        if (extras.empty()) return false;
        const Item& extra = extras.front();
        if (!needs_route && extra.life != Extras::full_life) return false;

        const Point way = view.maze().point(extra.cell) - view.maze().point(view.self().head);
        if (std::abs(way.x) + std::abs(way.y) > extra.life) return false;

        const auto life = static_cast<std::uint32_t>(extra.life);
        const Route route = plan(view, {place_of(view, extra.cell)}, life);
        if (route.size() > life) return false;
        follow(view, route);
        return true;
    }

    void head_for_food(const PlayerView& view) {
        std::vector<Place> food;
        for (const Item& item : view.items(ItemKind::food))
            food.push_back(place_of(view, item.cell));

        // An extra can keep food off the last free cell. Then any step will do.
        const auto& exits = map_.exits(place_of(view, view.self().head));
        if (food.empty()) food.assign(exits.begin(), exits.end());
        follow(view, plan(view, food, SimulatedSnake::never));
    }

    Route plan(const PlayerView& view, const std::vector<Place>& food, std::uint32_t max_steps) {
        const std::vector<Place> body = body_places(view, layout_, map_);
        return planner_.plan({.body = body,
                              .food = food,
                              .keeps_cycle = must_keep_cycle(view.rules()),
                              .growth = view.self().growth},
                             max_steps);
    }

    void follow(const PlayerView& view, const Route& route, std::uint32_t steps_taken = 0) {
        route_.clear();
        step_ = steps_taken;
        for (const Place place : route) {
            route_.push_back(cell_of(view, place, route_.size() + 1 == route.size()));
        }
    }

    /// Of the two cells that share a place, a route takes the one with food only to end there.
    [[nodiscard]] Cell cell_of(const PlayerView& view, Place place, bool eats) const {
        const auto cell_at = [&](Point p) { return view.maze().cell(layout_.to_maze(p)); };
        if (map_.has_spare(place)) {
            const Cell spare = cell_at(StreetMap::even_size(map_.size()));
            if (view.board().has_item(spare) == eats) return spare;
        }
        return cell_at(map_.point(place));
    }

    [[nodiscard]] Place place_of(const PlayerView& view, Cell cell) const {
        return map_.place(layout_.to_map(view.maze().point(cell)));
    }

    Layout layout_;
    StreetMap map_;
    Planner planner_;
    std::vector<Cell> route_;
    std::uint32_t step_ = 0;  // The index in the route of the last command.
};

}  // namespace

std::unique_ptr<Pilot> make_street_pilot(const PlayerView& view, const Tuning& tuning) {
    if (!has_plain_rules(view)) return nullptr;
    for (const Layout& layout : layouts_for(view.maze(), body_cells(view))) {
        StreetMap map(layout.map_size());
        if (is_safe(map, body_places(view, layout, map), must_keep_cycle(view.rules()))) {
            return std::make_unique<StreetPilot>(layout, std::move(map), tuning);
        }
    }
    return nullptr;
}

}  // namespace serpiente::streets
