#pragma once

#include <memory>
#include <string>

#include "app/screens/screens.hpp"
#include "play/new_game.hpp"

// Games under Battlesnake's rules, and games of bots, for the tests of what a player sees.

namespace serpiente {

/// A royale with open edges, in which all goes quickly: hazards come on every other step, and cost
/// 1 more of 12 health.
inline GameHeader quick_royale(int players, int rivals = 0) {
    GameHeader header = plan_game({.rules = "battlesnake-royale",
                                   .wrap = true,
                                   .seed = 1,
                                   .players = players,
                                   .rivals = rivals},
                                  find_maze("empty", {}));
    Rules& rules = header.setup.rules;
    rules.health = 12;
    rules.shrink_steps = 2;
    rules.hazard_damage = 1;
    return header;
}

/// Goes straight on, and says which step it has seen, except for step 1.
class TalkingBot : public Bot {
public:
    using Bot::Bot;
    [[nodiscard]] bool can_speak() const override { return true; }
    void begin_game(const GameHeader&, const Bots&, SnakeId) override { steps_ = 0; }

private:
    BotAnswer answer(const PlayerView&) override {
        const int step = steps_++;
        return {.note = step == 1 ? "" : "I saw " + std::to_string(step)};
    }

    int steps_ = 0;
};

/// One such bot, alone on a small field.
inline PlayRequest lone_bot_game(const std::string& name) {
    PlayRequest request{
        plan_game({.rules = "pure", .size = Point{8, 6}, .seed = 1, .players = 0, .bots = 1},
                  find_maze("empty", {}))};
    request.header.mode = Mode::bots;
    request.header.bots = {name};
    request.header.has_notes = true;
    request.bots = {std::make_shared<TalkingBot>(name)};
    return request;
}

}  // namespace serpiente
