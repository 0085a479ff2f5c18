#include "play/new_game.hpp"

#include <random>

#include "core/fair_starts.hpp"
#include "core/field.hpp"
#include "formats/enum_names.hpp"
#include "play/mirror_start.hpp"

namespace serpiente {
namespace {

bool is_empty_field(const MazeEntry& maze) { return maze.built_in && maze.id == empty_maze_id; }

/// A message that begins with the maze's name, unless the game is on the empty field.
Message about_maze(const MazeEntry& maze, const Message& message) {
    return is_empty_field(maze) ? message : located(maze.file.source, 0, message);
}

std::shared_ptr<const Maze> make_grid(const GameChoice& choice, const RuleSet& set,
                                      const MazeEntry& maze) {
    const int snakes = choice.snakes();
    const bool mirrored = snakes == 1 && choice.twists.has(TwistId::mirror);
    if (is_empty_field(maze)) {
        // A mirror image needs a lane of its own, as a second snake does.
        const Point size = choice.size.value_or(Point{set.field_width, set.field_height});
        return std::make_shared<Maze>(empty_field(size, mirrored ? 2 : snakes, choice.wrap));
    }
    const auto grid =
        choice.wrap ? std::make_shared<Maze>(without_outer_wall(*maze.file.maze)) : maze.file.maze;
    return mirrored ? with_start_for_mirror(grid) : grid;
}

/// The game that was asked for, which may yet prove to be one that cannot be played.
GameHeader make_header(const GameChoice& choice, const MazeEntry& maze) {
    const RuleSet* set = find_rule_set(choice.rules);
    if (set == nullptr) throw Error("there is no rule set " + in_quotes(choice.rules));

    GameHeader header;
    header.rule_set = set->name;
    header.maze_name = maze.name();
    header.rivals.assign(static_cast<std::size_t>(choice.rivals), parse_strength(choice.strength));
    header.autopilot = choice.autopilot;
    header.bots.resize(static_cast<std::size_t>(choice.bots));

    Setup& setup = header.setup;
    setup.rules = set->at_speed(choice.speed.value_or(set->rules.speed));
    setup.rules.foods = choice.foods.value_or(setup.rules.foods);
    setup.rules.growth = choice.growth.value_or(setup.rules.growth);
    setup.rules.goal = choice.goal;
    setup.seed = choice.seed ? *choice.seed : random_seed();
    setup.snakes = choice.snakes();
    setup.rules.race = choice.goal != 0 && choice.goal != goal_of_all && setup.snakes > 1;
    setup.rules.twists = choice.twists;
    if (choice.twists.has(TwistId::zen) && setup.snakes > 1 && !setup.rules.race)
        setup.rules.step_limit =
            timed_round_ms / setup.rules.step_ms;  // Nobody can be the last alive.
    if (choice.step_limit != 0) setup.rules.step_limit = choice.step_limit;
    if (choice.twists.has_any(small_apple_twists)) setup.rules.food_size = 1;
    try {
        setup.maze = make_grid(choice, *set, maze);
    } catch (const Error& error) {
        throw Error(about_maze(maze, error.message()));
    }
    return header;
}

}  // namespace

GameHeader plan_game(const GameChoice& choice, const MazeEntry& maze) {
    GameHeader header = make_header(choice, maze);
    if (const auto refusal = find_refusal(header.setup))
        throw TwistError(about_maze(maze, refusal->message()), *refusal);
    try {
        const Game trial(header.setup);
    } catch (const Error& error) {
        throw Error(about_maze(maze, error.message()));
    }
    return header;
}

GameHeader plan_with_suitable_twists(GameChoice choice, const MazeEntry& maze) {
    while (!choice.twists.empty()) {
        try {
            return plan_game(choice, maze);
        } catch (const TwistError& error) {
            choice.twists = choice.twists.with(error.refusal().twist, false);
        } catch (const Error&) {
            choice.twists = {};  // They may have left no room for the first apple.
        }
    }
    return plan_game(choice, maze);
}

std::vector<Refusal> find_unsuited_twists(GameChoice choice, const MazeEntry& maze) {
    std::vector<Refusal> refusals;
    for (const TwistId twist : all_twists) {
        choice.twists = {twist};
        if (const auto refusal = find_refusal(make_header(choice, maze).setup))
            refusals.push_back(*refusal);
    }
    return refusals;
}

void make_starts_fair(Setup& setup, const MazeEntry& maze, Cell most_cells_measured) {
    if (setup.snakes == 1) return;
    Maze fair = with_fairest_starts(*setup.maze, setup.snakes);
    if (maze.built_in) fair = with_starts_evened_out(fair, most_cells_measured);
    setup.maze = std::make_shared<Maze>(std::move(fair));
}

void change_seed(GameHeader& header, std::uint64_t seed) {
    if (header.setup.seed == seed) return;
    header.setup.seed = seed;
    header.mode = header.bots.empty() ? Mode::free : Mode::bots;
    header.level.clear();
}

std::uint64_t random_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

}  // namespace serpiente
