#pragma once

#include <array>
#include <memory>
#include <span>

#include "formats/recording.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// The computer players of one game. Snakes that have none are steered by people or bots.
class Crew {
public:
    Crew() = default;

    /// The rivals that the header names, and the autopilot if it drives the first snake.
    explicit Crew(const GameHeader& header);

    [[nodiscard]] bool drives(int snake) const;

    /// Whether no living snake is left to a person.
    [[nodiscard]] bool drives_all(const Game& game) const;

    /// Replaces the commands of its own snakes. Call it once before each step.
    void command(const Game& game, Commands& commands);

    /// Where the first snake's pilot means to go.
    [[nodiscard]] std::span<const Cell> route() const;

private:
    std::array<std::unique_ptr<Pilot>, max_snakes> pilots_;
};

}  // namespace serpiente
