#pragma once

#include <memory>

#include "core/field.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// A game with twists on a small field, played by the computer.
struct TwistedGame {
    explicit TwistedGame(TwistSet twists, int foods = 1, std::uint64_t seed = 3)
        : game({.rules = rules_with(twists, foods),
                .maze = std::make_shared<Maze>(empty_field({18, 12}, 2)),
                .seed = seed}) {}

    void step() {
        if (game.running()) game.step({pilot->steer({game, first_snake})});
    }

    static Rules rules_with(TwistSet twists, int foods) {
        Rules rules{.growth = 2, .twists = twists};
        rules.foods = foods;
        return rules;
    }

    Game game;
    std::unique_ptr<Pilot> pilot = make_explorer();
};

}  // namespace serpiente
