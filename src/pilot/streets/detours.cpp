#include "pilot/streets/detours.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace serpiente::streets {
namespace {

std::uint32_t mean_side(const StreetMap& map) {
    return static_cast<std::uint32_t>(map.size().x + map.size().y) / 2;
}

/// A number from 0 to `count` - 1, usually a small one.
std::uint32_t few(Dice& dice, std::uint32_t count) {
    const double fraction = dice.fraction();
    return std::min(count - 1, static_cast<std::uint32_t>(fraction * fraction * fraction * count));
}

}  // namespace

Detours::Detours(Trail& trail, Dice& dice)
    : trail_(&trail), dice_(&dice), step_at_(trail.map().places()) {}

void Detours::adopt() {
    for (const Place place : route_) step_at_[place] = 0;
    route_.assign(trail_->route().begin(), trail_->route().end());

    forks_.clear();
    trail_->follow({});
    for (const Place place : route_) {
        const auto [by_row, by_column] = trail_->map().exits(trail_->head());
        if (trail_->can_enter(by_row) && trail_->can_enter(by_column)) {
            forks_.push_back(trail_->steps());
        }
        trail_->enter(place);
        step_at_[place] = trail_->steps();
    }
}

bool Detours::attempt() {
    if (forks_.empty()) return false;
    const std::uint32_t fork = forks_[dice_->below(static_cast<std::uint32_t>(forks_.size()))];
    trail_->follow(std::span(route_).first(fork));
    step([&](Place exit) { return exit != route_[fork]; });

    const StreetMap& map = trail_->map();
    wander(few(*dice_, 3 * mean_side(map)));
    const auto old_steps = static_cast<std::uint32_t>(route_.size());
    return_to_route(fork, std::min(old_steps + mean_side(map), map.area()));
    return trail_->has_eaten() && trail_->steps() <= map.area();
}

template <typename Liking>
void Detours::step(Liking liking) {
    const auto& exits = trail_->map().exits(trail_->head());
    const auto [by_row, by_column] = exits;
    if (!trail_->can_enter(by_row)) return trail_->enter(by_column);
    if (!trail_->can_enter(by_column)) return trail_->enter(by_row);

    // A tie is tossed for. Indexing spares the processor a branch that it could not predict.
    const int lean = 2 * (liking(by_row) - liking(by_column)) + static_cast<int>(dice_->below(2));
    trail_->enter(exits[lean > 0 ? 0 : 1]);
}

void Detours::wander(std::uint32_t steps) {
    const auto gait = dice_->one_in(3) ? Gait::hugging : static_cast<Gait>(dice_->below(4));
    for (; steps > 0 && !trail_->has_eaten(); --steps) {
        step([&](Place exit) { return appeal(gait, exit); });
    }
}

int Detours::appeal(Gait gait, Place exit) const {
    const auto places = trail_->places();
    const bool ahead = exit + places[places.size() - 2] == 2 * trail_->head();
    switch (gait) {
        case Gait::hugging: {
            int touched = 0;
            for (const Place other : trail_->map().neighbours(exit)) {
                touched += trail_->can_enter(other) ? 0 : 1;
            }
            return touched;
        }
        case Gait::circling:
            return ahead ? 0 : 1;
        case Gait::straight:
            return ahead ? 1 : 0;
        case Gait::random:
            break;
    }
    return 0;
}

void Detours::return_to_route(std::uint32_t left_at, std::uint32_t most_steps) {
    const StreetMap& map = trail_->map();
    const auto old_steps = static_cast<std::uint32_t>(route_.size());
    std::uint32_t done = left_at;  // How many steps of the old route are behind the head.

    while (!trail_->has_eaten() && trail_->steps() < most_steps) {
        // The goal is now and then the food itself, and never so near that it is hard to turn to.
        const std::uint32_t skipped =
            dice_->one_in(8) ? old_steps : dice_->below(old_steps - done) + 3;
        const Point goal = map.point(route_[std::min(done + skipped, old_steps - 1)]);
        while (step_at_[trail_->head()] <= done && !trail_->has_eaten()) {
            if (trail_->steps() >= most_steps) return;
            step([&](Place exit) {
                const Point way = goal - map.point(exit);
                return -std::abs(way.x) - std::abs(way.y);
            });
        }

        // The route is met at a different time than before, so the body may now be in the way.
        done = step_at_[trail_->head()];
        while (!trail_->has_eaten() && trail_->can_enter(route_[done])) {
            trail_->enter(route_[done++]);
        }
        done = std::max(done, step_at_[trail_->head()]);
    }
}

}  // namespace serpiente::streets
