#include "play/new_game.hpp"

#include <random>

#include "core/error.hpp"
#include "core/fair_starts.hpp"
#include "core/field.hpp"
#include "formats/enum_names.hpp"

namespace serpiente {

GameHeader plan_game(const GameChoice& choice, const MazeEntry& maze) {
    const RuleSet* set = find_rule_set(choice.rules);
    if (set == nullptr) throw Error("there is no rule set " + in_quotes(choice.rules));

    GameHeader header;
    header.rule_set = set->name;
    header.maze_name = maze.name();
    header.rivals.assign(static_cast<std::size_t>(choice.rivals), parse_strength(choice.strength));
    header.autopilot = choice.autopilot;

    Setup& setup = header.setup;
    setup.rules = set->at_speed(choice.speed.value_or(set->rules.speed));
    setup.rules.foods = choice.foods.value_or(setup.rules.foods);
    setup.rules.growth = choice.growth.value_or(setup.rules.growth);
    setup.rules.goal = choice.goal;
    setup.seed = choice.seed ? *choice.seed : random_seed();
    setup.snakes = choice.players + choice.rivals;
    try {
        if (maze.built_in && maze.id == empty_maze_id) {
            const Point size = choice.size.value_or(Point{set->field_width, set->field_height});
            setup.maze = std::make_shared<Maze>(empty_field(size, setup.snakes, choice.wrap));
        } else if (choice.wrap) {
            setup.maze = std::make_shared<Maze>(without_outer_wall(*maze.file.maze));
        } else {
            setup.maze = maze.file.maze;
        }
        const Game trial(setup);
    } catch (const Error& error) {
        throw Error(located(maze.file.source, 0, error.what()));
    }
    return header;
}

void make_starts_fair(Setup& setup, const MazeEntry& maze) {
    if (setup.snakes == 1) return;
    Maze fair = with_fairest_starts(*setup.maze, setup.snakes);
    if (maze.built_in) fair = with_starts_evened_out(fair);
    setup.maze = std::make_shared<Maze>(std::move(fair));
}

std::uint64_t random_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

}  // namespace serpiente
