#include "play/timeline.hpp"

#include <algorithm>

#include "play/seat.hpp"

namespace serpiente {
namespace {

/// That is about 60 MB. Beyond it, every other snapshot is dropped.
constexpr std::size_t most_cells_in_snapshots = 1'500'000;

}  // namespace

Timeline::Timeline(const Setup& setup)
    : snapshots_{Game(setup)},
      spacing_(std::max(4096, static_cast<int>(setup.maze->cell_count()))) {}

Timeline::Timeline(const Recording& recording) : Timeline(recording.header.setup) {
    turns_ = recording.turns;
    steps_ = recording.steps;
}

void Timeline::append(const Commands& commands) {
    ++steps_;
    if (commands != Commands{}) turns_.push_back({steps_, commands});
}

void Timeline::offer_snapshot(const Game& game) {
    if (game.steps() != snapshots_.back().steps() + spacing_) return;
    snapshots_.push_back(game);
    if (snapshots_.size() * game.maze().cell_count() <= most_cells_in_snapshots) return;
    spacing_ *= 2;
    std::erase_if(snapshots_, [this](const Game& kept) { return kept.steps() % spacing_ != 0; });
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
    RecordingSeat seat(turns_, game.steps());
    while (game.steps() < step && game.running()) {
        seat.step(game);
        offer_snapshot(game);
    }
    return game;
}

void Timeline::advance(Game& game) const {
    if (game.steps() < steps_) RecordingSeat(turns_, game.steps()).step(game);
}

Direction Timeline::next_command(const Game& game, SnakeId snake) const {
    return RecordingSeat(turns_, game.steps()).command({game, snake});
}

}  // namespace serpiente
