#include "app/screens/menus/demo_screen.hpp"

#include <algorithm>

#include "store/assets.hpp"

namespace serpiente {

constexpr Duration demo_step = 130ms;

DemoScreen::Demo DemoScreen::load_demo(int steps_from_end) {
    Timeline timeline(parse_recording(asset("showcase.replay"), "showcase"));
    Game game = timeline.at(timeline.steps() - steps_from_end);
    return {std::move(timeline), std::move(game)};
}

void DemoScreen::play_demo() {
    constexpr int steps_shown = 16;
    if (context.settings().reduced_motion) return;
    played_ = load_demo(steps_shown);
    next_step_ = context.now;
}

bool DemoScreen::advance() {
    if (!played_ || !next_step_ || context.now < *next_step_) return false;
    if (played_->game.steps() == played_->timeline.steps()) {
        next_step_.reset();
    } else {
        played_->timeline.advance(played_->game);
        next_step_ = std::max(*next_step_, context.now - demo_step / 2) + demo_step;
    }
    return false;
}

Scene DemoScreen::scene() const {
    if (!played_) {
        static const Game last_position = load_demo(0).game;
        return {.game = &last_position};
    }
    if (!next_step_) return {.game = &played_->game};
    const float progress = 1 - seconds(*next_step_ - context.now) / seconds(demo_step);
    return {.game = &played_->game, .progress = std::clamp(progress, 0.F, 1.F), .moving = true};
}

}  // namespace serpiente
