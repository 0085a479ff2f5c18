#include "pilot/streets/judge.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/chance.hpp"

namespace serpiente::streets {
namespace {

constexpr std::size_t memo_count = 2048;

/// A flood is not expected to come out below this share of a similar route's.
constexpr double best_hope = 0.8;

}  // namespace

double Cost::total() const { return std::accumulate(terms.begin(), terms.end(), 0.0); }

Judge::Judge(const StreetMap& map) : sites_(map.places()), memos_(memo_count) {
    for (Place place = 0; place < map.places(); ++place) {
        const auto add_axis = [&](int at, int side) {
            const float from_middle = static_cast<float>(2 * at) / static_cast<float>(side - 1) - 1;
            sites_[place].remoteness += from_middle * from_middle;
            if (at == 0 || at == side - 1) ++sites_[place].walls;
        };
        add_axis(map.point(place).x, map.size().x);
        add_axis(map.point(place).y, map.size().y);
    }
    if (Flood::suits(map.size())) floods_.assign(horizons.size(), Flood(map));
}

void Judge::reset(const Trail& trail, const Weights& weights) {
    weights_ = weights;
    work_ = 0;
    ++plan_;
    for (Flood& flood : floods_) flood.reset(trail);

    // Moving the tail back by one cell adds one to the life of every cell ahead of it.
    body_tidiness_.assign(trail.length() + 1, 0);
    double worth = 0;
    for (std::uint32_t tail = trail.length(); tail-- > 0;) {
        const Place place = trail.places()[tail];
        const auto is_younger = [&](Place other) {
            return trail.free_from(other) > trail.free_from(place) &&
                   trail.free_from(other) != Trail::never;
        };
        const auto contacts = std::ranges::count_if(trail.map().neighbours(place), is_younger);
        worth += worth_of(place) + weights_.contact * static_cast<double>(contacts);
        if (is_younger(trail.map().partner(place))) worth += weights_.partner;
        body_tidiness_[tail] = body_tidiness_[tail + 1] + worth;
    }
}

Cost Judge::cost(const Trail& trail) {
    return cost_within(trail, std::numeric_limits<double>::infinity(), {}).value_or(Cost{});
}

std::optional<Cost> Judge::cost_within(const Trail& trail, double limit, const Cost& similar) {
    Memo& memo = recall(trail);
    double estimate = best_hope * similar.total();
    for (std::size_t i = 0; i < memo.cost.terms.size(); ++i) {
        if (i == memo.known_terms) memo.cost.terms[memo.known_terms++] = term(trail, i);
        estimate += memo.cost.terms[i] - best_hope * similar.terms[i];
        if (estimate > limit) return std::nullopt;
    }
    return memo.cost;
}

Judge::Memo& Judge::recall(const Trail& trail) {
    std::uint64_t digits = 0;
    for (const Place place : trail.route()) digits = (digits ^ digits >> 29U) * 1'000'003 + place;
    const std::uint64_t key = Hash().add_all(plan_, digits).value();

    Memo& memo = memos_[static_cast<std::size_t>(key % memo_count)];
    if (memo.key != key) memo = {.key = key, .known_terms = 0, .cost = {}};
    return memo;
}

double Judge::term(const Trail& trail, std::size_t index) {
    if (index == 0) return trail.steps() - tidiness(trail);
    if (floods_.empty()) return 0;

    // The tail moves on every step but the last, on which the snake grows.
    const std::size_t horizon = index - 1;
    const auto left_out = static_cast<std::uint32_t>(horizons[horizon] * (trail.length() + 1));
    const auto [mean_steps, work] = floods_[horizon].measure(trail, trail.steps() - 1 + left_out);
    work_ += work;
    return weights_.distance[horizon] * mean_steps;
}

/// A body that keeps to itself and to the border leaves the free cells in one open space. Each cell
/// counts by its life, which is how long it will stay, and each pair by the shorter of the two.
double Judge::tidiness(const Trail& trail) const {
    const auto life = [gone = trail.size() - 2](std::uint32_t free_from) {
        return std::max(free_from, gone) - gone;
    };
    const std::uint32_t tail = trail.steps() - 1;
    double sum = body_tidiness_[std::min(tail, trail.length())];
    for (const Place place : trail.places().subspan(std::max(tail, trail.length()))) {
        const std::uint32_t own = trail.free_from(place);
        const auto life_if_older = [&](Place other) {
            return life(trail.free_from(other) < own ? trail.free_from(other) : 0);
        };
        std::uint32_t contact = 0;
        for (const Place other : trail.map().neighbours(place)) contact += life_if_older(other);
        sum += worth_of(place) * life(own) + weights_.contact * contact +
               weights_.partner * life_if_older(trail.map().partner(place));
    }
    return sum / (trail.length() + 1);
}

/// What a body cell earns by where it lies, for each step of its life.
double Judge::worth_of(Place place) const {
    return weights_.wall * sites_[place].walls + weights_.outer * sites_[place].remoteness;
}

}  // namespace serpiente::streets
