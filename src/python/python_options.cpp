#include "python/python_options.hpp"

#include <filesystem>

#include "formats/twist_list.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

MazeEntry read_maze(const PythonOptions& options) {
    if (options.maze_bytes) {
        return {maze_stem(std::filesystem::path(options.maze).filename().string()),
                parse_maze(*options.maze_bytes, options.maze)};
    }
    MazeEntry field{.id = std::string(empty_maze_id), .built_in = true};
    field.file.set("name", "Empty field");
    return field;
}

std::optional<Point> read_size(const PythonOptions& options) {
    if (!options.size) return std::nullopt;
    if (options.maze_bytes) throw Error("size is that of the empty field, and cannot go with maze");
    if (const auto size = parse_field_size(*options.size, options.wrap)) return size;
    throw Error("size is " + in_quotes(*options.size) +
                "; it must be from 4x4 to 510x510, or to 512x512 with wrap");
}

}  // namespace

GameHeader plan_from_options(const PythonOptions& options) {
    GameChoice choice;
    choice.rules = options.rules;
    choice.size = read_size(options);
    choice.wrap = options.wrap;
    choice.speed = options.speed;
    choice.foods = options.foods;
    choice.growth = options.growth;
    choice.goal = options.goal;
    choice.twists = parse_compatible_twists(options.twists);
    choice.step_limit = options.step_limit;
    choice.players = options.players;
    choice.rivals = options.rivals;
    choice.strength = options.strength;
    choice.seed = 0;
    return plan_game(choice, read_maze(options));
}

}  // namespace serpiente
