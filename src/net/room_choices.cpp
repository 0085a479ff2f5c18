#include "net/room_choices.hpp"

#include "net/limits.hpp"

namespace serpiente::net {

RoomArena RoomArena::of(const MazeEntry& maze) {
    check_board_size(maze.file.maze->size());
    return {maze.id, maze.name(), maze.built_in, maze.file.maze->rows()};
}

MazeEntry RoomArena::entry() const {
    MazeEntry maze{.id = id, .built_in = built_in};
    maze.file.source = name;
    maze.file.set("name", name);
    maze.file.maze = std::make_shared<Maze>(rows);
    return maze;
}

GameChoice RoomChoices::game_for(int people) const {
    GameChoice game = match.choice_for(people);
    if (separate_boards) game = {.rules = game.rules, .speed = game.speed, .twists = game.twists};
    game.goal = separate_boards && goal == 0 ? usual_race_goal : goal;
    game.size = size;
    game.wrap = wrap;
    if (foods) game.foods = foods;
    if (growth) game.growth = growth;
    game.seed = seed;
    game.step_limit = step_limit;
    return game;
}

GameHeader RoomChoices::plan(int people) const {
    // Other rooms wait while the starts are made fair. This is enough for the usual arenas.
    constexpr Cell cells_measured = usual_cells_measured / 7;
    if (size) check_board_size(*size + (wrap ? Point{} : Point{2, 2}));
    const GameChoice game = game_for(people);
    const MazeEntry maze = arena.entry();
    GameHeader header =
        separate_boards ? plan_game(game, maze) : match.plan_round(game, maze, cells_measured);
    header.mode = Mode::online;
    return header;
}

void check_board_size(Point size) {
    if (size.x * size.y <= max_board_cells) return;
    throw Error(translatable("an online board has at most {} cells, and this has {}",
                             max_board_cells, size.x * size.y));
}

}  // namespace serpiente::net
