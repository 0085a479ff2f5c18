#include "app/showcase.hpp"

#include <algorithm>

#include "store/assets.hpp"

namespace serpiente {
namespace {

constexpr int steps_shown = 16;
constexpr Time period = 130ms;

}  // namespace

Showcase::Showcase()
    : timeline_(parse_recording(asset("showcase.replay"), "showcase")),
      game_(timeline_.at(timeline_.steps())) {}

void Showcase::start(Time now) {
    game_ = timeline_.at(timeline_.steps() - steps_shown);
    due_ = now;
}

void Showcase::advance(Time now) {
    if (!due_ || now < *due_) return;
    if (game_.steps() == timeline_.steps()) return due_.reset();
    timeline_.advance(game_);
    due_ = std::max(*due_, now - period / 2) + period;
}

std::optional<Time> Showcase::deadline() const { return due_; }

Scene Showcase::scene(Time now) const {
    if (!due_) return {.game = &game_};
    const float progress = std::clamp(1 - seconds(*due_ - now) / seconds(period), 0.F, 1.F);
    return {.game = &game_, .progress = progress, .moving = true};
}

}  // namespace serpiente
