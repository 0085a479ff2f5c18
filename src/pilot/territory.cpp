#include "pilot/territory.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "pilot/appetite.hpp"

namespace serpiente {
namespace {

std::size_t first_of(unsigned owners) { return static_cast<std::size_t>(std::countr_zero(owners)); }

}  // namespace

Claims Territory::divide(const Future& present, const Commands& commands, std::size_t limit) {
    const View& view = present.view();
    places_.resize(view.maze().cell_count());
    fronts_.clear();
    held_up_.clear();
    for (std::size_t i = 0; i < view.snakes().size(); ++i) {
        const Snake& snake = view.snakes()[i];
        if (!snake.alive()) continue;
        for (const Direction direction : all_directions) {
            if (commands[i] != Direction::none && commands[i] != direction) continue;
            spread(present, {{snake.heading, snake.head}, 0, 1U << i}, direction);
        }
    }

    Claims claims;
    std::size_t done = 0;
    for (int steps = 1; fronts_.size() < limit; ++steps) {
        if (done == fronts_.size()) {
            if (held_up_.empty()) return claims;
            steps = held_up_.front().steps;
        }
        release(steps, claims);
        for (const std::size_t end = fronts_.size(); done < end; ++done) {
            const Front front = fronts_[done];  // A copy, because spreading may move the list.
            credit(view, front, claims);
            for (const Direction direction : all_directions) spread(present, front, direction);
        }
    }
    for (const Front& front : std::span(fronts_).subspan(done)) {
        if (std::has_single_bit(front.owners)) claims[first_of(front.owners)].is_open = true;
    }
    return claims;
}

void Territory::spread(const Future& present, const Front& from, Direction direction) {
    if (direction == !from.stride.direction) return;
    const Cell cell = present.view().maze().next(from.stride.cell, direction);
    const int wait = present.wait(cell);
    if (wait <= from.steps + 1) {
        arrive({{direction, cell}, from.steps + 1, from.owners});
    } else if (wait != Future::never && from.steps > 0) {
        held_up_.push_back({{direction, cell}, wait, from.owners});
        std::ranges::push_heap(held_up_, std::greater{}, &Front::steps);
    }
}

void Territory::arrive(const Front& front) {
    std::uint32_t& place = places_[front.stride.cell];
    if (place >= fronts_.size() || fronts_[place].stride.cell != front.stride.cell) {
        place = static_cast<std::uint32_t>(fronts_.size());
        fronts_.push_back(front);
    } else if (fronts_[place].steps == front.steps) {
        fronts_[place].owners |= front.owners;
    }
}

void Territory::release(int steps, const Claims& claims) {
    while (!held_up_.empty() && held_up_.front().steps <= steps) {
        const Front& front = held_up_.front();
        if (claims[first_of(front.owners)].cells + 1 >= steps) arrive(front);
        std::ranges::pop_heap(held_up_, std::greater{}, &Front::steps);
        held_up_.pop_back();
    }
}

void Territory::credit(const View& view, const Front& front, Claims& claims) {
    const Cell cell = front.stride.cell;
    const Content content = view.board().content(cell);
    const bool is_tied = !std::has_single_bit(front.owners);
    if (!is_tied) ++claims[first_of(front.owners)].cells;
    if (content != Content::food && content != Content::extra) return;

    const Claim::Meal meal{worth(view, cell, front.steps), front.steps, is_tied};
    for (std::size_t i = 0; i < claims.size(); ++i) {
        Claim::Meal& best = claims[i].meal;
        const bool is_better = meal.worth * best.steps > best.worth * meal.steps;
        if ((front.owners >> i & 1U) != 0 && is_better) best = meal;
    }
}

}  // namespace serpiente
