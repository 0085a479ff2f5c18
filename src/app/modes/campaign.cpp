#include "app/modes/campaign.hpp"

#include <algorithm>

namespace serpiente {
namespace {

std::vector<Level> find_levels() {
    std::vector<Level> levels;
    for (const MazeEntry& maze : built_in_mazes()) {
        const auto number = [&](std::string_view key, std::size_t word = 0) {
            const std::string value = maze.file.value(key);
            return value.empty() ? 0 : parse_number<int>(split(value, ' ').at(word)).value_or(0);
        };
        if (number("level") == 0) continue;

        Setup setup{pure_rules.at_speed(number("speed")), maze.file.maze,
                    parse_number<std::uint64_t>(maze.file.value("seed")).value_or(0)};
        setup.rules.goal = number("goal");
        setup.rules.growth = number("growth");
        levels.push_back({&maze, number("level"), setup, number("stars", 0), number("stars", 1)});
    }
    std::ranges::sort(levels, {}, &Level::number);
    return levels;
}

}  // namespace

GameHeader Level::header() const {
    return {.setup = setup,
            .rule_set = std::string(pure_rules.name),
            .maze_name = maze->name(),
            .mode = Mode::campaign,
            .level = maze->id};
}

int Level::stars(int steps) const {
    return 1 + (steps <= two_stars ? 1 : 0) + (steps <= three_stars ? 1 : 0);
}

std::optional<int> Level::best_steps(std::span<const GameSummary> games) const {
    // Labels can be edited, so a game counts by what its checksums cover.
    const std::uint64_t table = setup.score_table_id();
    std::optional<int> best;
    for (const GameSummary& game : games) {
        if (game.table_id == table && game.seed == setup.seed && game.status == Status::won &&
            game.ranked()) {
            best = std::min(best.value_or(game.steps), game.steps);
        }
    }
    return best;
}

std::span<const Level> campaign() {
    static const std::vector<Level> levels = find_levels();
    return levels;
}

const Level* level_of(const GameHeader& header) {
    const auto levels = campaign();
    const auto found = std::ranges::find_if(levels, [&](const Level& level) {
        return level.setup.seed == header.setup.seed &&
               level.setup.score_table_id() == header.setup.score_table_id();
    });
    return found == levels.end() ? nullptr : &*found;
}

}  // namespace serpiente
