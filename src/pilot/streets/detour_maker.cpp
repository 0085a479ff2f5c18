#include "pilot/streets/detour_maker.hpp"

#include <algorithm>
#include <span>

namespace serpiente::streets {
namespace {

/// On a fuller field a random wrong way seldom gains, so only the beam search takes any.
constexpr double most_fill_for_wrong_ways = 0.45;

enum class WanderStyle : std::uint8_t { along_obstacles, turning, straight, random };

auto ways_among(std::array<Place, 2> ways) {
    return 2 - std::ranges::count(ways, StreetMap::nowhere);
}

}  // namespace

void DetourMaker::keep_route(std::uint32_t fixed_steps) {
    route_allows_wrong_ways_ = snake_->length() < most_fill_for_wrong_ways * snake_->map().area();
    for (const Place place : route_) step_at_[place] = 0;
    route_.assign(snake_->route().begin(), snake_->route().end());

    forks_.clear();
    snake_->set_route({});
    for (const Place place : route_) {
        const bool has_choice =
            ways_among(snake_->open_exits(snake_->head(), snake_->now())) > 1 ||
            (route_allows_wrong_ways_ && ways_among(snake_->open_wrong_ways()) > 0);
        if (has_choice && snake_->steps() >= fixed_steps) forks_.push_back(snake_->steps());
        snake_->enter(place);
        step_at_[place] = snake_->steps();
    }
}

void DetourMaker::step(auto preference) {
    const auto exits = snake_->open_exits(snake_->head(), snake_->now());
    const auto [by_row, by_column] = exits;
    Place best = by_row == StreetMap::nowhere ? by_column : by_row;
    if (by_row != StreetMap::nowhere && by_column != StreetMap::nowhere) {
        // A tie is broken at random. Indexing avoids a branch that the processor could not predict.
        const int lean =
            2 * (preference(by_row) - preference(by_column)) + static_cast<int>(random_->below(2));
        best = exits[lean > 0 ? 0 : 1];
    }
    if (detour_uses_wrong_ways_) {
        for (const Place way : snake_->open_wrong_ways()) {
            if (way != StreetMap::nowhere &&
                preference(way) + int{random_->one_in(4)} > preference(best))
                best = way;
        }
    }
    snake_->enter(best);
}

bool DetourMaker::try_detour() {
    if (forks_.empty()) return false;
    const std::uint32_t fork = forks_[random_->below(forks())];
    snake_->set_route(std::span(route_).first(fork));

    // Where the streets give no choice, only a wrong way does.
    const auto exits = snake_->open_exits(snake_->head(), snake_->now());
    detour_uses_wrong_ways_ =
        (ways_among(exits) == 1 && std::ranges::count(exits, route_[fork]) == 1) ||
        (route_allows_wrong_ways_ && random_->one_in(3));
    step([&](Place exit) { return int{exit != route_[fork]}; });

    // Cubing the fraction makes most detours short.
    const StreetMap& map = snake_->map();
    const auto side = static_cast<std::uint32_t>(map.size().x + map.size().y) / 2;
    const double share = random_->fraction();
    wander(std::min(3 * side - 1, static_cast<std::uint32_t>(share * share * share * (3 * side))));
    return_to_route(fork, std::min(static_cast<std::uint32_t>(route_.size()) + side, map.area()));
    return snake_->has_eaten() && snake_->steps() <= map.area();
}

void DetourMaker::wander(std::uint32_t steps) {
    const auto style = random_->one_in(3) ? WanderStyle::along_obstacles
                                          : static_cast<WanderStyle>(random_->below(4));
    const auto preference = [&](Place exit) {
        if (style == WanderStyle::random) return 0;
        if (style == WanderStyle::along_obstacles) {
            int blocked = 0;
            for (const Place other : snake_->map().neighbours(exit)) {
                blocked += int{!snake_->is_free(other)};
            }
            return blocked;
        }
        const bool is_ahead = exit + snake_->history()[snake_->now() - 2] == 2 * snake_->head();
        return int{is_ahead == (style == WanderStyle::straight)};
    };
    for (; steps > 0 && !snake_->has_eaten(); --steps) step(preference);
}

void DetourMaker::return_to_route(std::uint32_t left_at, std::uint32_t max_steps) {
    const StreetMap& map = snake_->map();
    const auto old_steps = static_cast<std::uint32_t>(route_.size());
    std::uint32_t done = left_at;  // How many steps of the old route are behind the head.

    while (done < old_steps && !snake_->has_eaten() && snake_->steps() < max_steps) {
        // The goal is now and then the food itself, and never so near that it is hard to turn to.
        const std::uint32_t skipped =
            random_->one_in(8) ? old_steps : random_->below(old_steps - done) + 3;
        const Point goal = map.point(route_[std::min(done + skipped, old_steps - 1)]);
        while (step_at_[snake_->head()] <= done && !snake_->has_eaten()) {
            if (snake_->steps() >= max_steps) return;
            step([&](Place exit) { return -steps_between(map.point(exit), goal); });
        }

        // The route is met at a different time than before, so the body may now be in the way.
        done = step_at_[snake_->head()];
        while (done < old_steps && !snake_->has_eaten() && snake_->can_enter(route_[done])) {
            snake_->enter(route_[done++]);
        }
        done = std::max(done, step_at_[snake_->head()]);
    }
}

}  // namespace serpiente::streets
