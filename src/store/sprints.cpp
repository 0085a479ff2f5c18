#include "store/sprints.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "store/maze_library.hpp"

namespace serpiente {

bool is_sprint(const Setup& setup) {
    // Labels can be edited, so a level is known by what its checksums cover.
    const auto is_its_level = [&](const MazeEntry& maze) {
        return maze.file.maze->fingerprint() == setup.maze->fingerprint() &&
               parse_number<int>(maze.file.value("goal")) == setup.rules.goal &&
               parse_number<std::uint64_t>(maze.file.value("seed")).value_or(0) == setup.seed;
    };
    return setup.snakes == 1 && setup.rules.goal != 0 &&
           std::ranges::none_of(built_in_mazes(), is_its_level);
}

std::optional<SprintClock> sprint_clock(const Game& game) {
    if (!is_sprint(game.setup())) return std::nullopt;
    return SprintClock{.time = game.milliseconds()};
}

}  // namespace serpiente
