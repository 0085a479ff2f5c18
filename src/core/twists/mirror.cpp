// A second snake mirrors the player's through the centre. Either head eats, and both must live.

#include "core/twists/mirror.hpp"

#include <algorithm>

#include "core/twists/twist.hpp"

namespace serpiente::mirror {
namespace {

Start image_start(const Maze& maze) {
    Start start = maze.starts().front();
    start.facing = !start.facing;
    for (Cell& cell : start.body) cell = maze.opposite(cell);
    return start;
}

void add_image(GameState& state) { state.add_snake(image_start(state.maze())); }

void judge_image_too(const GameState& state, const Snake& snake, Move& move) {
    if (snake.id == image || move.crash != Crash::none) return;
    const Move other = judge_twisted_move(state, state.all_snakes[image], !move.direction);
    if (other.crash != Crash::none) move.crash = Crash::twin;
    if (other.target == move.target) move.crash = Crash::head_on;
}

void copy_move(GameState& state) {
    const Move& move = state.all_snakes[first_snake].move;
    Snake& other = state.all_snakes[image];
    other.move =
        move.stands ? standing_move(other) : judge_twisted_move(state, other, !move.direction);
    other.move.forced = move.forced;
    if (move.crash != Crash::none && other.alive()) other.move.crash = Crash::twin;
}

/// Both snakes grow, and the first keeps the score.
void share_meal(GameState& state, const Ate& ate) {
    Snake& first = state.all_snakes[first_snake];
    Snake& other = state.all_snakes[image];
    (ate.snake == image ? first : other).growth += meal_of(ate.item, state.setup.rules).growth;
    first.score += std::exchange(other.score, 0);
    first.foods_eaten += std::exchange(other.foods_eaten, 0);
    if (ate.snake == image) state.events.add(Triggered{TwistId::mirror, ate.item.cell});
}

}  // namespace

bool is_symmetric(const Maze& maze) {
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        const Cell other = maze.opposite(cell);
        const auto is_mirrored = [&](Direction direction) {
            return maze.next(other, !direction) == maze.opposite(maze.next(cell, direction));
        };
        if (!maze.tile(cell).is_floor()) continue;
        if (!maze.tile(other).is_floor() || !std::ranges::all_of(all_directions, is_mirrored))
            return false;
    }
    return true;
}

bool has_room_to_start(const Maze& maze) {
    const auto body = maze.starts().front().body;
    return std::ranges::find_first_of(body, image_start(maze).body) == body.end();
}

bool is_full(const Board& board) {
    const auto bars_another_cell = [&](const Item& item) {
        return board.content(board.maze().opposite(item.cell)) != Content::obstacle;
    };
    std::ptrdiff_t barred = 0;
    for (const ItemKind kind : item_kinds) {
        if (is_obstacle(kind))
            barred += std::ranges::count_if(board.items(kind), bars_another_cell);
    }
    return board.uncovered_cells() == barred;
}

CellSet food_cells(const Maze& maze) {
    const std::array starts{maze.starts().front(), image_start(maze)};
    const Cell middle = maze.cell_count() / 2;
    return serpiente::food_cells(
        maze, starts, maze.opposite(middle) == middle ? std::optional(middle) : std::nullopt);
}

}  // namespace serpiente::mirror

namespace serpiente {

const Twist mirror_twist{.on_start = mirror::add_image,
                         .judge = mirror::judge_image_too,
                         .on_moves_judged = mirror::copy_move,
                         .on_eaten = mirror::share_meal};

}  // namespace serpiente
