#include "store/campaign.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "formats/enum_names.hpp"
#include "formats/twist_list.hpp"
#include "store/maze_asset.hpp"

namespace serpiente {
namespace {

/// A level that has yet to be parsed, with the seed by which its games are first told from others.
struct LevelAsset {
    MazeAsset maze;
    std::uint64_t seed = 0;
};

Level read_level(const LevelAsset& asset) {
    const MazeEntry maze = asset.maze.parse();
    const auto number = [&](std::string_view key, std::size_t word = 0) {
        const std::string value = maze.file.value(key);
        return value.empty() ? 0 : parse_number<int>(split(value, ' ').at(word)).value_or(0);
    };
    Level level{.maze = maze,
                .number = number("level"),
                .setup = {pure_rules.at_speed(number("speed")), maze.file.maze, asset.seed},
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
std::array<LevelAsset, level_count> find_levels() {
    std::array<LevelAsset, level_count> levels;
    for (const std::string_view folder : {"mazes/", "levels/"}) {
        for (const MazeAsset& maze : maze_assets(folder)) {
            if (const auto number = parse_number<std::size_t>(maze.value("level")))
                levels.at(*number - 1) = {
                    maze, parse_number<std::uint64_t>(maze.value("seed")).value_or(0)};
        }
    }
    return levels;
}

const LevelAsset& asset_at(std::size_t place) {
    static const std::array assets = find_levels();
    return assets.at(place);
}

/// An apple is one point in every level.
int less_bonus(int steps, std::int64_t score, int apples) {
    return std::max(0, steps - Level::steps_per_bonus_point * static_cast<int>(score - apples));
}

/// The levels from `first` to before `last`. Each is read when it is first asked for, and then
/// kept.
std::span<const Level> levels_read(std::size_t first, std::size_t last) {
    static std::array<Level, level_count> levels;
    static std::array<bool, level_count> is_read{};
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    for (std::size_t place = first; place < last; ++place) {
        if (!is_read.at(place)) levels.at(place) = read_level(asset_at(place));
        is_read.at(place) = true;
    }
    return std::span(levels).subspan(first, last - first);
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

const Level& level_at(std::size_t place) { return levels_read(place, place + 1).front(); }

std::span<const Level> campaign() { return levels_read(0, level_count); }

const Level* level_with_id(std::string_view id) {
    for (std::size_t place = 0; place < level_count; ++place) {
        if (asset_at(place).maze.id == id) return &level_at(place);
    }
    return nullptr;
}

const Level* level_of(const Setup& setup) {
    if (setup.rules.goal == 0) return nullptr;
    for (std::size_t place = 0; place < level_count; ++place) {
        if (asset_at(place).seed != setup.seed) continue;
        const Level& level = level_at(place);
        if (level.setup.score_table_id() == setup.score_table_id()) return &level;
    }
    return nullptr;
}

/// Every start asks this, so the levels that it parses are not kept.
std::vector<int> stars_won(std::span<const GameSummary> games) {
    std::vector<int> stars;
    for (std::size_t place = 0; place < level_count; ++place) {
        const LevelAsset& asset = asset_at(place);
        const auto may_be_win = [&](const GameSummary& game) {
            return game.won && game.seed == asset.seed;
        };
        if (std::ranges::none_of(games, may_be_win)) continue;
        const Level level = read_level(asset);
        if (const auto steps = level.best_steps(games)) stars.push_back(level.stars(*steps));
    }
    return stars;
}

bool is_open(const Level& level, std::span<const std::optional<int>> best_steps) {
    constexpr std::size_t opened_at_once = levels_opened_by_a_win;
    const auto place = static_cast<std::size_t>(level.number - 1);
    if (place % (level_count / 2) < opened_at_once) return true;
    return std::ranges::any_of(best_steps.subspan(place - opened_at_once, opened_at_once + 1),
                               [](std::optional<int> steps) { return steps.has_value(); });
}

}  // namespace serpiente
