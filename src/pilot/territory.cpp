#include "pilot/territory.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "pilot/food_search.hpp"

namespace serpiente {
namespace {

SnakeId first_owner(unsigned owners) { return snake_id(std::countr_zero(owners)); }

/// Of the snakes that reach a cell together, those that none of the others would beat there.
unsigned unbeaten(const Lookahead& lookahead, unsigned owners) {
    if (std::has_single_bit(owners) || !lookahead.view().rules().battlesnake) return owners;
    const auto is_owner = [owners](const Snake& snake) { return (owners >> snake.id & 1U) != 0; };
    unsigned left = owners;
    for (const Snake& snake : lookahead.view().snakes()) {
        for (const Snake& other : lookahead.view().snakes()) {
            if (is_owner(snake) && lookahead.would_beat(snake, other)) left &= ~(1U << other.id);
        }
    }
    return left;
}

}  // namespace

PerSnake<Claim> Territory::divide(const Lookahead& lookahead, const Commands& commands,
                                  std::size_t limit) {
    const PlayerView& view = lookahead.view();
    index_of_.resize(view.maze().cell_count());
    arrivals_.clear();
    delayed_.clear();
    for (const Snake& snake : view.snakes()) {
        if (!snake.alive()) continue;
        for (const Direction direction : all_directions) {
            if (commands[snake.id] != Direction::none && commands[snake.id] != direction) continue;
            spread(lookahead, {{snake.heading, snake.head}, 0, 1U << snake.id}, direction);
        }
    }

    PerSnake<Claim> claims;
    std::size_t done = 0;
    for (int steps = 1; arrivals_.size() < limit; ++steps) {
        if (done == arrivals_.size()) {
            if (delayed_.empty()) return claims;
            steps = delayed_.front().steps;
        }
        add_delayed(steps, claims);
        for (const std::size_t end = arrivals_.size(); done < end; ++done) {
            Arrival arrival = arrivals_[done];  // A copy, because the list may move.
            arrival.owners = unbeaten(lookahead, arrival.owners);
            claim(lookahead, arrival, claims);
            for (const Direction direction : all_directions) spread(lookahead, arrival, direction);
        }
    }
    for (const Arrival& arrival : std::span(arrivals_).subspan(done)) {
        if (std::has_single_bit(arrival.owners)) claims[first_owner(arrival.owners)].is_open = true;
    }
    return claims;
}

void Territory::spread(const Lookahead& lookahead, const Arrival& from, Direction direction) {
    const auto landing = lookahead.next(from.step, direction);
    if (!landing) return;
    const Cell cell = *landing;
    const int wait = lookahead.steps_until_free(cell);
    if (wait <= from.steps + 1) {
        add({{direction, cell}, from.steps + 1, from.owners});
    } else if (wait != Lookahead::never && from.steps > 0) {
        delayed_.push_back({{direction, cell}, wait, from.owners});
        std::ranges::push_heap(delayed_, std::greater{}, &Arrival::steps);
    }
}

void Territory::add(const Arrival& arrival) {
    std::uint32_t& index = index_of_[arrival.step.cell];
    if (index >= arrivals_.size() || arrivals_[index].step.cell != arrival.step.cell) {
        index = static_cast<std::uint32_t>(arrivals_.size());
        arrivals_.push_back(arrival);
    } else if (arrivals_[index].steps == arrival.steps) {
        arrivals_[index].owners |= arrival.owners;
    }
}

void Territory::add_delayed(int steps, const PerSnake<Claim>& claims) {
    while (!delayed_.empty() && delayed_.front().steps <= steps) {
        const Arrival& arrival = delayed_.front();
        if (claims[first_owner(arrival.owners)].cells + 1 >= steps) add(arrival);
        std::ranges::pop_heap(delayed_, std::greater{}, &Arrival::steps);
        delayed_.pop_back();
    }
}

void Territory::claim(const Lookahead& lookahead, const Arrival& arrival, PerSnake<Claim>& claims) {
    const Cell cell = arrival.step.cell;
    const bool is_tied = !std::has_single_bit(arrival.owners);
    if (!is_tied) ++claims[first_owner(arrival.owners)].cells;

    const Claim::ItemInReach item{item_value(lookahead, cell, arrival.steps), arrival.steps,
                                  is_tied};
    if (item.value == 0) return;
    for (const Snake& snake : lookahead.view().snakes()) {
        Claim::ItemInReach& best = claims[snake.id].item;
        const bool is_better = item.value * best.steps > best.value * item.steps;
        if ((arrival.owners >> snake.id & 1U) != 0 && is_better) best = item;
    }
}

}  // namespace serpiente
