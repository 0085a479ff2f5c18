#include "pilot/appetite.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace serpiente {
namespace {

/// The visit that is nearest to the oldest food, as the crow flies.
const Scout::Visit& nearest_to_food(const View& view, const Scout& scout) {
    const Point food = view.maze().point(view.food().front());
    return *std::ranges::min_element(scout.visits().subspan(1), {}, [&](const Scout::Visit& visit) {
        const Point gap = view.maze().point(visit.stride.cell) - food;
        return std::abs(gap.x) + std::abs(gap.y);
    });
}

/// After a search that found nothing: whether that may be because the food is too far off.
bool is_food_out_of_sight(const View& view, const Scout& scout, const Scout::Options& options) {
    return scout.visits().size() >= options.limit && !view.food().empty();
}

}  // namespace

int worth(const View& view, Cell cell, int steps) {
    const Content content = view.board().content(cell);
    if (content != Content::food && content != Content::extra) return 0;
    const int limit = view.rules().step_limit;
    if (limit != 0 && view.steps() + steps > limit) return 0;

    std::optional<Extra> extra = view.extra();
    if (!extra || extra->cell != cell) return 1;
    extra->life -= steps - 1;
    return extra->life > 0 ? extra->points(1) : 0;
}

Direction way_to_nearest(const Future& future, Scout& scout, const Scout::Options& options) {
    const View& view = future.view();
    const Scout::Visit* goal = scout.search(future, options, [&](const Scout::Visit& visit) {
        return worth(view, visit.stride.cell, visit.steps) > 0;
    });
    if (goal == nullptr && is_food_out_of_sight(view, scout, options)) {
        goal = &nearest_to_food(view, scout);
    }
    return goal == nullptr ? Direction::none : scout.walk_to(*goal).front().direction;
}

std::vector<Walk> find_meals(const Future& future, Scout& scout, const Scout::Options& options,
                             std::size_t count) {
    struct Meal {
        Scout::Visit visit;
        int rate;
    };
    const View& view = future.view();
    const std::size_t foods_wanted = std::min(count, view.food().size());
    std::size_t foods_seen = 0;
    int extra_life = view.extra().value_or(Extra{.life = 0}).life;

    std::vector<Meal> meals;
    scout.search(future, options, [&](const Scout::Visit& visit) {
        const int value = worth(view, visit.stride.cell, visit.steps);
        if (value > 1) extra_life = 0;
        if (value > 1 || (value == 1 && foods_seen++ < foods_wanted)) {
            meals.push_back({visit, value * 100'000 / visit.steps});
        }
        return foods_seen >= foods_wanted && visit.steps >= extra_life;
    });
    if (meals.empty() && is_food_out_of_sight(view, scout, options)) {
        return {scout.walk_to(nearest_to_food(view, scout))};
    }

    std::ranges::stable_sort(meals, std::greater{}, &Meal::rate);
    std::vector<Walk> walks;
    for (const Meal& meal : meals) {
        if (walks.size() < count) walks.push_back(scout.walk_to(meal.visit));
    }
    return walks;
}

}  // namespace serpiente
