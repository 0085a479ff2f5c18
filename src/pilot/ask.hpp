#pragma once

#include <memory>
#include <span>

#include "pilot/pilot.hpp"

namespace serpiente {

/// The next step's commands in a game where pilot `i` steers snake `i`.
inline Commands ask_pilots(std::span<const std::unique_ptr<Pilot>> pilots, const Game& game) {
    Commands commands{};
    for (std::size_t i = 0; i < pilots.size(); ++i) {
        const View view(game, static_cast<int>(i));
        if (view.self().alive()) commands.at(i) = pilots[i]->steer(view);
    }
    return commands;
}

}  // namespace serpiente
