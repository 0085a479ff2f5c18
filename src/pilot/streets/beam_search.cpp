#include "pilot/streets/beam_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace serpiente::streets {
namespace {

/// Closing a ring costs as much as this many contacts earn.
constexpr float ring_penalty = 25;

/// The share of a whole life that a cell of the route itself is taken to have.
constexpr float route_life = 0.9F;

}  // namespace

BeamSearch::BeamSearch(const SimulatedSnake& snake, const RouteScorer& scorer)
    : snake_(&snake), scorer_(&scorer), words_(snake.map().places() / 64 + 1) {}

std::vector<Route> BeamSearch::routes(std::uint32_t max_steps, double max_work) {
    assert(snake_->steps() == 0);
    const double work_per_tip = 10 + static_cast<double>(words_) / 4;
    work_ = 0;
    offers_.resize(snake_->map().places());
    nodes_ = {{snake_->head()}};
    layer_.tips = {{}};
    layer_.visited.assign(words_, 0);

    std::vector<Route> found;
    for (std::uint32_t step = 0; step < max_steps && work_ < max_work; ++step) {
        const std::uint32_t time = snake_->now() + step;
        for (std::uint32_t tip = 0; tip < layer_.tips.size(); ++tip) offer_exits(tip, time);
        work_ += work_per_tip * static_cast<double>(layer_.tips.size());

        next_layer_.tips.clear();
        next_layer_.visited.resize(offered_.size() * words_);
        for (const Place place : offered_) {
            const Offer offer = std::exchange(offers_[place], {});
            if (snake_->eats(place, time)) {
                found.push_back(route_to(offer, place));
            } else {
                extend(offer, place);
            }
        }
        offered_.clear();
        std::swap(layer_, next_layer_);
    }
    return found;
}

void BeamSearch::offer_exits(std::uint32_t tip, std::uint32_t time) {
    const StreetMap& map = snake_->map();
    const auto [node, reward_so_far, has_touched_border] = layer_.tips[tip];
    const Place from = nodes_[node].place;
    const auto is_visited = [visited = visited_by(tip)](Place place) {
        return (visited[place / 64] >> place % 64 & 1U) != 0;
    };

    // The share of its life that is left to a cell of body. It is 0 for free cells and for walls.
    const float per_step = 1 / static_cast<float>(snake_->length() + 1);
    const auto life = [&](bool is_on_route, std::uint32_t free_from) {
        const std::uint32_t left = free_from - time;
        const float on_body = static_cast<float>(left <= snake_->length() ? left : 0) * per_step;
        return std::max(route_life * static_cast<float>(is_on_route), on_body);
    };
    const auto life_at = [&](Place place) {
        return life(is_visited(place), snake_->free_from(place));
    };

    // How long the ring that a step closes will last, or 0 if it closes none.
    const bool has_choice =
        snake_->free_from(map.partner(from)) <= time && !is_visited(map.partner(from));
    const auto ring_life = [&](Place exit) {
        if (!has_choice || !map.is_street({from, exit})) return 0.0F;
        const Place block = map.block_entered(from, exit);
        return life(block == StreetMap::nowhere
                        ? has_touched_border
                        : std::ranges::any_of(map.places_of(block), is_visited),
                    snake_->block_free_from(block));
    };

    const auto contact = static_cast<float>(scorer_->weights()[Weight::contact]);
    const auto partner = static_cast<float>(scorer_->weights()[Weight::partner]);
    for (const Place exit : snake_->open_exits(from, time)) {
        if (exit == StreetMap::nowhere || is_visited(exit)) continue;
        const float ring = ring_life(exit);
        if (snake_->keeps_cycle() && ring > 0) continue;

        float contacts = -ring_penalty * ring;
        for (const Place other : map.neighbours(exit)) contacts += life_at(other);
        const float reward = reward_so_far + scorer_->compactness().place_reward(exit) +
                             contact * contacts + partner * life_at(map.partner(exit));

        Offer& offer = offers_[exit];
        if (!offer.is_made) offered_.push_back(exit);
        if (!offer.is_made || reward > offer.reward) offer = {tip, reward, true};
    }
}

void BeamSearch::extend(const Offer& offer, Place place) {
    const Tip& tip = layer_.tips[offer.tip];
    const auto visited = std::span(next_layer_.visited).subspan(next_layer_.tips.size() * words_);
    std::ranges::copy(visited_by(offer.tip), visited.begin());
    visited[place / 64] |= std::uint64_t{1} << place % 64;

    const bool is_on_border = snake_->map().blocks(place)[1] == StreetMap::nowhere;
    next_layer_.tips.push_back({static_cast<std::uint32_t>(nodes_.size()), offer.reward,
                                tip.has_touched_border || is_on_border});
    nodes_.push_back({place, tip.node});
}

Route BeamSearch::route_to(const Offer& offer, Place place) const {
    Route route{place};
    for (auto node = layer_.tips[offer.tip].node; node != 0; node = nodes_[node].parent) {
        route.push_back(nodes_[node].place);
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace serpiente::streets
