#include "pilot/streets/beam_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace serpiente::streets {
namespace {

/// The floods will find a reserved step in their way, so a wrong way costs this much more here.
constexpr float reservation_penalty = 0.75F;

/// The share of a whole life that a cell of the route itself is taken to have.
constexpr float route_life = 0.8F;

/// The work that is left is shared among at most this many steps, since most searches end sooner.
constexpr double max_budgeted_steps = 130;

constexpr std::uint32_t reward_refresh_steps = 32;
constexpr double work_per_reward = 4;
constexpr double work_per_ranking = 4;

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
    [[nodiscard]] int visited_among(std::array<Place, 4> places) const {
        const auto [a, b, c, d] = places;
        return int{is_visited(a)} + int{is_visited(b)} + int{is_visited(c)} + int{is_visited(d)};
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

        return life(visited_among(map.places_of(block)) > 0, snake_->block_free_from(block));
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

void BeamSearch::start(Place food, std::uint32_t known_steps) {
    food_ = food;
    known_steps_ = known_steps;
    steps_ = 0;
    work_ = 0;
    offers_.resize(snake_->map().places());
    nodes_ = {{snake_->head()}};
    layer_.tips = {{}};
    layer_.marks.assign(words_, {});
}

std::vector<Route> BeamSearch::advance(std::uint32_t max_steps, double max_work) {
    assert(snake_->steps() == 0);
    if (steps_ % reward_refresh_steps == 0) refresh_rewards();
    for (std::uint32_t tip = 0; tip < layer_.tips.size(); ++tip) offer_steps(tip);
    ++steps_;

    // A tip has its steps to try, with wrong ways or without, and its marks to copy.
    const double work_per_tip = (snake_->keeps_cycle() ? 10 : 16) + static_cast<double>(words_) / 2;
    work_ += work_per_tip * static_cast<double>(layer_.tips.size());

    const auto too_far = std::ranges::partition(
        offered_, [&](Place place) { return steps_ + steps_to_food(place) <= max_steps; });
    truncate_offers(offered_.size() - too_far.size());

    const double steps_left =
        std::clamp(static_cast<double>(max_steps) - steps_, 1.0, max_budgeted_steps);
    const double affordable = std::max(0.0, max_work - work_) / steps_left / work_per_tip;
    keep_most_promising(static_cast<std::size_t>(affordable));

    next_layer_.tips.clear();
    next_layer_.marks.resize(std::max(next_layer_.marks.size(), offered_.size() * words_));
    for (const Place place : offered_) extend(offers_[place], place);
    truncate_offers(0);
    std::swap(layer_, next_layer_);
    return std::exchange(found_, {});
}

std::uint32_t BeamSearch::steps_to_food(Place place) const {
    const StreetMap& map = snake_->map();
    return static_cast<std::uint32_t>(steps_between(map.point(place), map.point(food_)));
}

/// What a place earns depends on when the route ends, which has to be guessed. The best route is
/// mostly a little longer than the known one, unless that is a long one of last resort.
void BeamSearch::refresh_rewards() {
    constexpr std::uint32_t longest_usual_route = 120;
    constexpr std::uint32_t usual_extra_steps = 15;
    const std::uint32_t expected_steps =
        std::min(known_steps_, longest_usual_route) + usual_extra_steps;
    const std::uint32_t end =
        snake_->now() + std::max(steps_ + reward_refresh_steps, expected_steps);

    const StreetMap& map = snake_->map();
    rewards_.resize(map.places());
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) continue;
        rewards_[place] =
            scorer_->compactness().of_cell(*snake_, place, end + snake_->length(), end);
    }
    work_ += work_per_reward * map.area();
}

/// Keeps the `count` best offers. One that is far from the food is marked down, since it has fewer
/// steps to spare for lying against the body.
void BeamSearch::keep_most_promising(std::size_t count) {
    if (offered_.size() <= count) return;
    work_ += work_per_ranking * static_cast<double>(offered_.size());
    const float loss_per_step = scorer_->weights()[Weight::contact];
    const auto rank = [&](Place place) {
        const float loss = loss_per_step * static_cast<float>(steps_to_food(place));
        return std::pair(loss - offers_[place].reward, place);
    };
    std::ranges::nth_element(offered_, offered_.begin() + static_cast<std::ptrdiff_t>(count), {},
                             rank);
    truncate_offers(count);
}

void BeamSearch::truncate_offers(std::size_t count) {
    for (; offered_.size() > count; offered_.pop_back()) offers_[offered_.back()] = {};
}

void BeamSearch::offer_steps(std::uint32_t tip) {
    const std::uint32_t time = snake_->now() + steps_;
    const StreetMap& map = snake_->map();
    const Weights& weights = scorer_->weights();
    const Surroundings around(*this, tip, time);
    const Place from = nodes_[layer_.tips[tip].node].place;
    const auto earned = [&](Weight weight, int count) {
        return route_life * weights[weight] * static_cast<float>(count);
    };

    // Most steps lose to an earlier offer even with no ring, so that is looked for last.
    const auto offer_step = [&](Place to, float penalty, auto ring_life) {
        if (snake_->eats(to, time)) {
            if (!snake_->keeps_cycle() || ring_life() == 0) found_.push_back(route_to(tip, to));
            return;
        }
        float reward = layer_.tips[tip].reward + rewards_[to] - penalty +
                       earned(Weight::contact, around.visited_among(map.neighbours(to))) +
                       earned(Weight::diagonal, around.visited_among(map.diagonals(to))) +
                       earned(Weight::partner, int{around.is_visited(map.partner(to))});
        Offer& offer = offers_[to];
        if (reward <= offer.reward) return;
        const float ring = ring_life();
        reward -= weights[Weight::ring] * ring;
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
        offer_step(to, weights[Weight::wrong_way] + reservation_penalty,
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

Route BeamSearch::route_to(std::uint32_t tip, Place place) const {
    Route route{place};
    for (auto node = layer_.tips[tip].node; node != 0; node = nodes_[node].parent) {
        route.push_back(nodes_[node].place);
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace serpiente::streets
