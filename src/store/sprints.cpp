#include "store/sprints.hpp"

#include "store/campaign.hpp"

namespace serpiente {

bool is_sprint(const Setup& setup) {
    return setup.snakes == 1 && setup.rules.goal != 0 && level_of(setup) == nullptr;
}

std::optional<SprintClock> sprint_clock(const Game& game) {
    if (!is_sprint(game.setup())) return std::nullopt;
    return SprintClock{.time = game.milliseconds()};
}

}  // namespace serpiente
