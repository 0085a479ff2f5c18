#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <span>

#include "core/strength.hpp"
#include "pilot/player_view.hpp"

namespace serpiente {

/// A computer player of one snake in one game. The same views always get the same commands.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    virtual ~Pilot() = default;

    /// The command for the next step, for a living snake in a running game. Ask once for each step;
    /// the first may be any step of the game.
    virtual Direction steer(const PlayerView& view) = 0;

    /// The cells that it plans to enter, starting with the one that its last command leads to.
    [[nodiscard]] virtual std::span<const Cell> route() const { return {}; }
};

/// The strongest player. Alone on an empty field it cannot lose; elsewhere it is an explorer.
std::unique_ptr<Pilot> make_autopilot();

/// Plays any game, with no guarantee: it goes for an item only if it can get away after eating.
std::unique_ptr<Pilot> make_explorer();

/// Always takes a shortest way to food. It is the baseline that the others are measured against.
std::unique_ptr<Pilot> make_greedy();

/// An opponent for versus games. `seed` decides its random choices, and is not the game's seed.
std::unique_ptr<Pilot> make_rival(Strength strength, std::uint64_t seed);

/// The next step's commands in a game that has one pilot for each snake, in order.
inline Commands next_commands(std::span<const std::unique_ptr<Pilot>> pilots, const Game& game) {
    assert(pilots.size() == game.steered_snakes().size());
    Commands commands{};
    for (const Snake& snake : game.steered_snakes()) {
        if (snake.alive()) commands[snake.id] = pilots[snake.id]->steer({game, snake.id});
    }
    return commands;
}

}  // namespace serpiente
