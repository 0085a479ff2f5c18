#include "pilot/streets/street_pilot.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "core/twists/extras.hpp"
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
    StreetPilot(const Layout& layout, const Tuning& tuning)
        : layout_(layout),
          map_(layout.map_size()),
          planner_(map_, tuning),
          lays_again_(map_.area() <= tuning.largest_area_to_lay_again) {}

    /// Whether the guarantee holds for this body on this layout.
    bool can_steer(const PlayerView& view, std::span<const Cell> body) {
        return planner_.can_plan_for(places_of(view, body), must_keep_cycle(view.rules()));
    }

    Direction steer(const PlayerView& view) override {
        // A route is dropped only for a meal, so one always comes.
        const bool needs_route = ++step_ >= route_.size() || view.self().move.met == Content::item;
        if (!try_for_extra(view, needs_route)) {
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
    /// An extra is considered when it appears and after each meal. If it will last, this sets the
    /// route to it and returns true.
    bool try_for_extra(const PlayerView& view, bool needs_route) {
        auto extras = view.items(ItemKind::extra);
        if (extras.empty()) return false;
        const Item& extra = extras.front();
        if (!needs_route && extra.life != Extras::full_life) return false;

        const Point head = view.maze().point(view.self().head);
        if (steps_between(head, view.maze().point(extra.cell)) > extra.life) return false;

        const auto life = static_cast<std::uint32_t>(extra.life);
        const std::vector<Place> body = places_of(view, body_cells(view));
        const std::array food{place_of(view, extra.cell)};
        const Route route = planner_.plan(position(view, body, food), life);
        if (route.size() > life) return false;
        follow(view, route);
        return true;
    }

    void head_for_food(const PlayerView& view) {
        if (lays_again_) choose_layout(view);
        const std::vector<Place> body = places_of(view, body_cells(view));
        follow(view, planner_.plan(position(view, body, food_places(view))));
    }

    /// Lays the streets whichever way round makes the next meal cheapest, of those that are safe.
    /// The map is built for one shape, so only on a square field can rows and columns be swapped.
    void choose_layout(const PlayerView& view) {
        const std::vector<Cell> body = body_cells(view);
        Layout best = layout_;
        double least_cost = std::numeric_limits<double>::infinity();
        for (const Layout& layout : layouts_for(view.maze(), body)) {
            layout_ = layout;
            if (layout.map_size() != map_.size() || !can_steer(view, body)) continue;
            const double cost =
                planner_.estimate(position(view, places_of(view, body), food_places(view)));
            if (cost >= least_cost) continue;
            best = layout;
            least_cost = cost;
        }
        layout_ = best;
    }

    [[nodiscard]] std::vector<Place> food_places(const PlayerView& view) const {
        std::vector<Place> food;
        for (const Item& item : view.items(ItemKind::food))
            food.push_back(place_of(view, item.cell));

        // An extra can keep food off the last free cell. Then any step will do.
        const auto& exits = map_.exits(place_of(view, view.self().head));
        if (food.empty()) food.assign(exits.begin(), exits.end());
        return food;
    }

    [[nodiscard]] Position position(const PlayerView& view, std::span<const Place> body,
                                    std::span<const Place> food) const {
        return {.body = body,
                .food = food,
                .keeps_cycle = must_keep_cycle(view.rules()),
                .growth = view.self().growth,
                .spare_is_empty =
                    map_.spare() == StreetMap::nowhere || view.board().is_free(spare_cell(view))};
    }

    void follow(const PlayerView& view, const Route& route, std::uint32_t steps_taken = 0) {
        route_.clear();
        step_ = steps_taken;
        for (const Place place : route) {
            route_.push_back(cell_of(view, place, route_.size() + 1 == route.size()));
        }
    }

    /// A route takes the spare cell only to eat there, or to pass by food in the other.
    [[nodiscard]] Cell cell_of(const PlayerView& view, Place place, bool eats) const {
        const Cell usual = view.maze().cell(layout_.to_maze(map_.point(place)));
        if (place != map_.spare()) return usual;
        return view.board().has_item(eats ? spare_cell(view) : usual) ? spare_cell(view) : usual;
    }

    [[nodiscard]] Cell spare_cell(const PlayerView& view) const {
        return view.maze().cell(layout_.to_maze(StreetMap::even_size(map_.size())));
    }

    [[nodiscard]] Place place_of(const PlayerView& view, Cell cell) const {
        return map_.place(layout_.to_map(view.maze().point(cell)));
    }

    [[nodiscard]] std::vector<Place> places_of(const PlayerView& view,
                                               std::span<const Cell> cells) const {
        std::vector<Place> places;
        for (const Cell cell : cells) places.push_back(place_of(view, cell));
        return places;
    }

    Layout layout_;
    StreetMap map_;
    Planner planner_;
    bool lays_again_;  // Whether it chooses a layout for each meal.
    std::vector<Cell> route_;
    std::uint32_t step_ = 0;  // The index in the route of the last command.
};

}  // namespace

std::unique_ptr<Pilot> make_street_pilot(const PlayerView& view, const Tuning& tuning) {
    if (!has_plain_rules(view)) return nullptr;
    const std::vector<Cell> body = body_cells(view);

    // The first layout nearly always suits, so its pilot is built at once and does the checking.
    for (const Layout& layout : layouts_for(view.maze(), body)) {
        auto pilot = std::make_unique<StreetPilot>(layout, tuning);
        if (pilot->can_steer(view, body)) return pilot;
    }
    return nullptr;
}

}  // namespace serpiente::streets
