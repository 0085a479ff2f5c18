#include "store/campaign.hpp"

#include <algorithm>

#include "formats/enum_names.hpp"
#include "formats/twist_list.hpp"
#include "store/assets.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

Level read_level(const MazeEntry& maze) {
    const auto number = [&](std::string_view key, std::size_t word = 0) {
        const std::string value = maze.file.value(key);
        return value.empty() ? 0 : parse_number<int>(split(value, ' ').at(word)).value_or(0);
    };
    Level level{.maze = maze,
                .number = number("level"),
                .setup = {pure_rules.at_speed(number("speed")), maze.file.maze,
                          parse_number<std::uint64_t>(maze.file.value("seed")).value_or(0)},
                .three_stars = number("stars", 0),
                .two_stars = number("stars", 1)};

    Rules& rules = level.setup.rules;
    rules.goal = number("goal");
    rules.growth = number("growth");
    rules.foods = std::max(number("foods"), 1);
    rules.extras = maze.file.value("extras") == "yes";
    rules.twists = parse_twists(maze.file.value("twists"));
    if (const std::string rival = maze.file.value("rival"); !rival.empty()) {
        level.rival = parse_strength(rival);
        level.setup.snakes = 2;
        rules.race = true;
    }
    return level;
}

/// The first half's mazes are in the library, for any game. The second half's are not, since a
/// built-in maze would take the place of a player's own that has its name.
std::vector<Level> find_levels() {
    std::vector<Level> levels;
    for (const MazeEntry& maze : built_in_mazes()) {
        if (!maze.file.value("level").empty()) levels.push_back(read_level(maze));
    }
    for (const auto& [name, bytes] : all_assets()) {
        if (!name.starts_with("levels/")) continue;
        const std::string id = Path(name).stem().string();
        levels.push_back(read_level({id, parse_maze(bytes, id), true}));
    }
    std::ranges::sort(levels, {}, &Level::number);
    return levels;
}

/// An apple is one point in every level.
int less_bonus(int steps, std::int64_t score, int apples) {
    return std::max(0, steps - Level::steps_per_bonus_point * static_cast<int>(score - apples));
}

}  // namespace

GameHeader Level::header() const {
    GameHeader header{.setup = setup,
                      .rule_set = std::string(pure_rules.name),
                      .maze_name = maze.name(),
                      .mode = Mode::campaign,
                      .level = maze.id};
    if (rival) header.rivals = {*rival};
    return header;
}

int Level::stars(int steps) const {
    return 1 + (steps <= two_stars ? 1 : 0) + (steps <= three_stars ? 1 : 0);
}

std::optional<int> Level::best_steps(std::span<const GameSummary> games) const {
    const std::uint64_t table = setup.score_table_id();
    std::optional<int> best;
    for (const GameSummary& game : games) {
        if (game.table_id != table || game.seed != setup.seed || !game.won || !game.ranked())
            continue;
        const int steps = less_bonus(game.steps, game.score, game.foods_eaten);
        best = std::min(best.value_or(steps), steps);
    }
    return best;
}

int counted_steps(const Game& game) {
    const Snake& snake = game.snake(first_snake);
    return less_bonus(game.steps(), snake.score, snake.foods_eaten);
}

std::span<const Level> campaign() {
    static const std::vector<Level> levels = find_levels();
    return levels;
}

const Level* level_of(const Setup& setup) {
    if (setup.rules.goal == 0) return nullptr;  // So that a plain game need not read the levels.
    const auto levels = campaign();
    const auto found = std::ranges::find_if(levels, [&](const Level& level) {
        return level.setup.seed == setup.seed &&
               level.setup.score_table_id() == setup.score_table_id();
    });
    return found == levels.end() ? nullptr : &*found;
}

bool is_open(const Level& level, std::span<const std::optional<int>> best_steps) {
    constexpr std::size_t opened_at_once = levels_opened_by_a_win;
    const auto place = static_cast<std::size_t>(level.number - 1);
    if (place % (campaign().size() / 2) < opened_at_once) return true;
    return std::ranges::any_of(best_steps.subspan(place - opened_at_once, opened_at_once + 1),
                               [](std::optional<int> steps) { return steps.has_value(); });
}

}  // namespace serpiente
