#include "app/timeline.hpp"

#include <algorithm>

namespace serpiente {

Timeline::Timeline(const Setup& setup)
    : snapshots_{Game(setup)},
      spacing_(std::max(4096, static_cast<int>(setup.maze->cell_count()))) {}

Timeline::Timeline(const Recording& recording) : Timeline(recording.header.setup) {
    turns_.assign(recording.turns.begin(), recording.turns.end());
    steps_ = recording.steps;
}

void Timeline::append(const Commands& commands) {
    ++steps_;
    if (commands != Commands{}) turns_.push_back({steps_, commands});
}

void Timeline::pass(const Game& game) {
    if (game.steps() == snapshots_.back().steps() + spacing_) snapshots_.push_back(game);
}

void Timeline::truncate(int step) {
    steps_ = std::clamp(step, 0, steps_);
    while (!turns_.empty() && turns_.back().step > steps_) turns_.pop_back();
    while (snapshots_.back().steps() > steps_) snapshots_.pop_back();
}

Game Timeline::at(int step) {
    step = std::clamp(step, 0, steps_);
    Game game =
        snapshots_[std::min(static_cast<std::size_t>(step / spacing_), snapshots_.size() - 1)];
    auto turn = std::ranges::upper_bound(turns_, game.steps(), {}, &Recording::Turn::step);
    while (game.steps() < step && game.running()) {
        const bool turning = turn != turns_.end() && turn->step == game.steps() + 1;
        game.step(turning ? (turn++)->commands : Commands{});
        pass(game);
    }
    return game;
}

void Timeline::advance(Game& game) const {
    const int step = game.steps() + 1;
    if (step > steps_) return;
    const auto turn = std::ranges::lower_bound(turns_, step, {}, &Recording::Turn::step);
    game.step(turn != turns_.end() && turn->step == step ? turn->commands : Commands{});
}

}  // namespace serpiente
