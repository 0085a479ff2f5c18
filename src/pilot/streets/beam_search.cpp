#include "pilot/streets/beam_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace serpiente::streets {
namespace {

/// Closing a ring costs as much as this many contacts earn.
constexpr float ring_penalty = 50;

/// The floods will find a reserved step in their way, so a wrong way costs this much more here.
constexpr float reservation_penalty = 0.75F;

/// The share of a whole life that a cell of the route itself is taken to have.
constexpr float route_life = 0.85F;

constexpr double work_per_reward = 2;

std::uint64_t bit_of(Place place) { return std::uint64_t{1} << place % 64; }

/// The share of its life that is left to a cell of body. It is 0 for free cells and for walls.
float life_left(const SimulatedSnake& snake, std::uint32_t free_from, std::uint32_t time) {
    const std::uint32_t left = free_from - time;
    return static_cast<float>(left <= snake.length() ? left : 0) /
           static_cast<float>(snake.length() + 1);
}

}  // namespace

/// The field as it is for one tip: the real body at that time, and the tip's own route.
class BeamSearch::Surroundings {
public:
    Surroundings(const BeamSearch& search, std::uint32_t tip, std::uint32_t time)
        : snake_(search.snake_),
          marks_(search.marks_of(tip)),
          time_(time),
          has_touched_border_(search.layer_.tips[tip].has_touched_border) {}

    [[nodiscard]] bool is_visited(Place place) const {
        return (marks_[place / 64].visited & bit_of(place)) != 0;
    }
    [[nodiscard]] bool is_barred(Place place) const {
        return (marks_[place / 64].barred & bit_of(place)) != 0;
    }

    /// How long the ring that a step closes will last, or 0 if it closes none.
    [[nodiscard]] float ring_life(Step step) const {
        const StreetMap& map = snake_->map();
        const Place partner = map.partner(step.from);
        if (snake_->free_from(partner) > time_ || is_visited(partner) || !map.is_street(step))
            return 0;
        const Place block = map.block_entered(step.from, step.to);
        if (block == StreetMap::nowhere) return border_life();

        int visited = 0;
        for (const Place place : map.places_of(block)) visited += int{is_visited(place)};
        return life(visited > 0, snake_->block_free_from(block));
    }

    /// The same for a wrong way. That closes one by meeting the border or some body ahead, unless
    /// that body has been running along its outer side:
    ///
    ///     . m i     The step is from f to t, and its mirror starts at m. Body at a or i closes a
    ///     f t a     ring. Body at z does if there is none at y, and at y if there is none at x.
    ///     x y z
    [[nodiscard]] float ring_life(Step step, Step mirror) const {
        const auto [from, to] = step;
        const Place ahead = 2 * to - from;
        const Place inwards = mirror.to - from;
        const bool meets_border =
            snake_->map().is_on_border(to) && !snake_->map().is_on_border(from);
        return std::max({meets_border ? border_life() : 0, life(ahead), life(ahead + inwards),
                         life(ahead - inwards) - life(to - inwards),
                         life(to - inwards) - life(from - inwards)});
    }

private:
    [[nodiscard]] float life(bool is_on_route, std::uint32_t free_from) const {
        return std::max(route_life * static_cast<float>(is_on_route),
                        life_left(*snake_, free_from, time_));
    }
    [[nodiscard]] float life(Place place) const {
        return life(is_visited(place), snake_->free_from(place));
    }
    [[nodiscard]] float border_life() const {
        return life(has_touched_border_, snake_->block_free_from(StreetMap::nowhere));
    }

    const SimulatedSnake* snake_;
    std::span<const Marks> marks_;
    std::uint32_t time_;
    bool has_touched_border_;
};

BeamSearch::BeamSearch(const SimulatedSnake& snake, const RouteScorer& scorer)
    : snake_(&snake), scorer_(&scorer), words_(snake.map().places() / 64 + 1) {}

std::vector<Route> BeamSearch::routes(const Route& known, std::uint32_t max_steps,
                                      double max_work) {
    assert(snake_->steps() == 0 && known.size() <= max_steps);
    const StreetMap& map = snake_->map();
    const auto steps_to_food = [&](Place place) {
        return static_cast<std::uint32_t>(steps_between(map.point(place), map.point(known.back())));
    };

    // The best route is mostly a little longer than the shortest.
    set_rewards(snake_->now() + (3 * static_cast<std::uint32_t>(known.size()) + max_steps) / 4);

    // A tip has its steps to try, with wrong ways or without, and its marks to copy.
    const double work_per_tip = (snake_->keeps_cycle() ? 10 : 16) + static_cast<double>(words_) / 2;
    work_ = work_per_reward * map.area();
    offers_.resize(map.places());
    nodes_ = {{snake_->head()}};
    layer_.tips = {{}};
    layer_.marks.assign(words_, {});

    std::vector<Route> found;
    for (std::uint32_t step = 0; step < max_steps && work_ < max_work; ++step) {
        const std::uint32_t time = snake_->now() + step;
        for (std::uint32_t tip = 0; tip < layer_.tips.size(); ++tip) offer_steps(tip, time);
        work_ += work_per_tip * static_cast<double>(layer_.tips.size());

        next_layer_.tips.clear();
        next_layer_.marks.resize(std::max(next_layer_.marks.size(), offered_.size() * words_));
        for (const Place place : offered_) {
            const Offer offer = std::exchange(offers_[place], {});
            if (snake_->eats(place, time)) {
                found.push_back(route_to(offer, place));
            } else if (step + steps_to_food(place) < max_steps) {
                extend(offer, place);
            }
        }
        offered_.clear();
        std::swap(layer_, next_layer_);
    }
    return found;
}

void BeamSearch::set_rewards(std::uint32_t end_time) {
    const StreetMap& map = snake_->map();
    const Weights& weights = scorer_->weights();
    const auto life = [&](Place place) {
        return life_left(*snake_, snake_->free_from(place), end_time);
    };
    rewards_.resize(map.places());
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) continue;
        float contacts = 0;
        for (const Place other : map.neighbours(place)) contacts += life(other);
        rewards_[place] = scorer_->compactness().place_reward(place) +
                          static_cast<float>(weights[Weight::contact] * contacts +
                                             weights[Weight::partner] * life(map.partner(place)));
    }
}

void BeamSearch::offer_steps(std::uint32_t tip, std::uint32_t time) {
    const StreetMap& map = snake_->map();
    const Surroundings around(*this, tip, time);
    const Place from = nodes_[layer_.tips[tip].node].place;
    const auto weight = [&](Weight name) { return static_cast<float>(scorer_->weights()[name]); };

    const float contact = weight(Weight::contact);
    const float partner = weight(Weight::partner);

    // Most steps lose to an earlier offer even with no ring, so that is looked for last.
    const auto offer_step = [&](Place to, float penalty, auto ring_life) {
        int contacts = 0;
        for (const Place other : map.neighbours(to)) contacts += int{around.is_visited(other)};
        const int partners = int{around.is_visited(map.partner(to))};
        float reward = layer_.tips[tip].reward + rewards_[to] - penalty +
                       route_life * (contact * static_cast<float>(contacts) +
                                     partner * static_cast<float>(partners));
        Offer& offer = offers_[to];
        if (reward <= offer.reward) return;
        const float ring = ring_life();
        reward -= contact * ring_penalty * ring;
        if (reward <= offer.reward || (snake_->keeps_cycle() && ring > 0)) return;
        if (offer.reward == Offer{}.reward) offered_.push_back(to);
        offer = {tip, reward};
    };

    for (const Place to : snake_->open_exits(from, time)) {
        if (to == StreetMap::nowhere || around.is_barred(to)) continue;
        offer_step(to, 0, [&] { return around.ring_life({from, to}); });
    }
    for (const Place to : snake_->open_wrong_ways(from, time)) {
        if (to == StreetMap::nowhere || around.is_barred(to)) continue;
        const Step mirror = map.mirror({from, to});
        if (around.is_barred(mirror.from) || around.is_barred(mirror.to)) continue;
        offer_step(to, weight(Weight::wrong_way) + reservation_penalty,
                   [&] { return around.ring_life({from, to}, mirror); });
    }
}

void BeamSearch::extend(const Offer& offer, Place place) {
    const StreetMap& map = snake_->map();
    const Tip& tip = layer_.tips[offer.tip];
    const auto marks = std::span(next_layer_.marks).subspan(next_layer_.tips.size() * words_);
    std::ranges::copy(marks_of(offer.tip), marks.begin());
    marks[place / 64].visited |= bit_of(place);

    const Step mirror = map.mirror({nodes_[tip.node].place, place});
    for (const Place barred : {place, mirror.from, mirror.to})
        marks[barred / 64].barred |= bit_of(barred);

    next_layer_.tips.push_back({static_cast<std::uint32_t>(nodes_.size()), offer.reward,
                                tip.has_touched_border || map.is_on_border(place)});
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
