#include "pilot/lookahead.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "core/twists/common/distances.hpp"
#include "pilot/meeting_places.hpp"

namespace serpiente {
namespace {

/// Growth beyond the size of the largest board changes nothing, and must not overflow a sum.
int bounded_growth(std::int64_t growth) {
    return static_cast<int>(std::min<std::int64_t>(growth, max_growth));
}

/// For how many steps a snake's tail will stay where it is.
int steps_tail_stays(const Rules& rules, const Snake& snake) {
    return rules.battlesnake && rules.constricts ? max_growth : bounded_growth(snake.growth);
}

}  // namespace

void Lookahead::reset(PlayerView view, bool takes_risks) {
    const Snake& self = view.self();
    assert(self.alive());
    rewind();
    view_ = view;
    twists_ =
        view.rules().twists.empty() ? nullptr : std::make_unique<TwistMoves>(view, takes_risks);
    meeting_places_ = find_meeting_places(view);
    tried_.resize(view.maze().cell_count(), not_entered);
    states_.assign(1, {.step = {self.heading, self.head},
                       .head = view.board().track(self.head).entered,
                       .tail = view.board().track(self.tail).entered,
                       .growth = steps_tail_stays(view.rules(), self)});
}

bool Lookahead::is_contested(Cell cell) const {
    return std::ranges::any_of(view().snakes(), [&](const Snake& other) {
        return !would_beat(view().self(), other) &&
               serpiente::is_contested({&other, 1}, view().maze(), view().id(), cell);
    });
}

bool Lookahead::would_beat(const Snake& snake, const Snake& other) const {
    return view().rules().battlesnake && snake.full_length() > other.full_length();
}

bool Lookahead::try_step(Direction direction) {
    const auto landing = next(states_.back().step, direction);
    if (!landing || steps_until_free(*landing) > 1) return false;
    const Cell cell = *landing;

    const int growth = bounded_growth(states_.back().growth + growth_at(cell));
    states_.push_back({.step = {direction, cell},
                       .head = states_.back().head + 1,
                       .tail = states_.back().tail + (growth > 0 ? 0 : 1),
                       .growth = std::max(growth - 1, 0),
                       .overwritten = tried_[cell]});
    tried_[cell] = states_.back().head;
    return true;
}

void Lookahead::turn_round() {
    assert(!turned_round_);
    const Board& board = view().board();
    std::vector<WalkStep> steps;  // Every step from the real tail to the trial head.
    for (Cell cell = view().self().tail; cell != view().self().head;
         cell = board.next_in_body(cell))
        steps.push_back({board.track(cell).in, cell});
    for (const State& state : states_) steps.push_back(state.step);

    State turned = states_.back();
    const auto tail = steps.end() - 1 - (turned.head - turned.tail);
    turned.step = {!tail[1].direction, tail->cell};
    turned.overwritten = tried_[tail->cell];
    states_.push_back(turned);
    turned_round_ = steps_tried();
}

int Lookahead::entered_with_twists(Cell cell) const {
    int step = entered_by_own_head(cell);
    if (view().has(TwistId::mirror))
        step = std::max(step, entered_by_own_head(view().maze().opposite(cell)));
    if (!turned_round_) return step;
    const State& turned = states_[static_cast<std::size_t>(*turned_round_)];
    return step >= turned.tail && step <= turned.head ? turned.tail + turned.head - step : step;
}

bool Lookahead::try_walk(std::span<const WalkStep> walk) {
    return std::ranges::all_of(walk, [&](WalkStep step) { return try_step(step.direction); });
}

bool Lookahead::can_walk(std::span<const WalkStep> walk) {
    const int start = steps_tried();
    const bool finished = try_walk(walk);
    rewind(start);
    return finished;
}

void Lookahead::rewind(int steps) {
    assert(steps >= 0);
    if (turned_round_ > steps) turned_round_.reset();
    for (; steps_tried() > steps; states_.pop_back()) tried_[head()] = states_.back().overwritten;
}

int Lookahead::steps_until_own_tail_leaves(Cell cell, int margin) const {
    const Rules& rules = view().rules();
    const State& now = states_.back();
    const int steps = entered(cell) - now.tail + now.growth + (rules.tail_is_free ? 1 : 2);

    // A food that adds one cell cannot close the way to the very tip of the tail: it makes the
    // snake longer only by the free cell that it lay on.
    return steps == 1 && max_item_growth(rules) <= 1 ? steps : steps + margin;
}

int Lookahead::steps_until_other_tail_leaves(Cell cell) const {
    const Track& track = view().board().track(cell);
    if (track.owner == view().id()) return 0;  // Its own tail has left it during the trial steps.

    const Snake& other = view().snake(track.owner);
    const int from_tail = track.entered - view().board().track(other.tail).entered;
    const int steps_behind =
        view().rules().battlesnake ? 1 : 2;  // How closely a head may follow it.
    return std::max(
        0, from_tail + steps_tail_stays(view().rules(), other) + steps_behind - steps_tried());
}

}  // namespace serpiente
