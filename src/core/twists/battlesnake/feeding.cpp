// Each snake starts with a food beside it, and one more lies at the centre. After that, food is
// topped up to the rules' number, or else one more comes by chance. It never falls next to a head.

#include <algorithm>
#include <vector>

#include "core/food.hpp"
#include "core/twists/battlesnake/coiled_starts.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::feeding {
namespace {

ItemRandom next_random(const GameState& state) {
    return state.random(RandomPurpose::food_spot, state.foods_placed);
}

void put_food(GameState& state, Cell cell) {
    ++state.foods_placed;
    state.add_item({.kind = ItemKind::food, .cell = cell});
}

/// Returns whether there was any cell to choose.
bool put_food_on_one_of(GameState& state, const std::vector<Cell>& cells) {
    if (cells.empty()) return false;
    const auto count = static_cast<std::uint32_t>(cells.size());
    // `pick_spot` may have used the attempts before this one, for the same food.
    const std::uint32_t unused_attempt = Board::random_tries + 1;
    put_food(state, cells[next_random(state).below(count, unused_attempt)]);
    return true;
}

/// The free cells diagonally beside a head that are farther from the centre on at least one axis,
/// and are not corners.
std::vector<Cell> first_food_cells(const GameState& state, const Snake& snake) {
    const Region floor = state.maze().floor_area();
    const Point head = state.maze().point(snake.head);
    const Point outwards = head - coiled_starts::centre_of(floor);
    std::vector<Cell> cells;
    for (const Direction side : all_directions) {
        const Point way = offset(side) + offset(clockwise(side));
        const Point p = head + way;
        const bool is_farther = way.x * outwards.x > 0 || way.y * outwards.y > 0;
        const bool is_corner =
            !floor.contains(p + Point{way.x, 0}) && !floor.contains(p + Point{0, way.y});
        const Cell cell = state.maze().cell(p);
        if (is_farther && !is_corner && state.board.is_free(cell)) cells.push_back(cell);
    }
    return cells;
}

/// Returns whether there was room.
bool put_food_anywhere(GameState& state) {
    const auto suits = [&](Cell cell) {
        return std::ranges::none_of(state.snakes(), [&](const Snake& snake) {
            const auto leads_here = [&](Direction way) {
                return state.maze().next(snake.head, way) == cell;
            };
            return snake.alive() && std::ranges::any_of(all_directions, leads_here);
        });
    };
    const auto spot = state.board.pick_spot(1, next_random(state));
    if (!spot) return false;
    if (suits(*spot)) {
        put_food(state, *spot);
        return true;
    }

    // That seldom happens, so this can afford to look at every cell.
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < state.maze().cell_count(); ++cell) {
        if (state.board.is_free(cell) && suits(cell)) cells.push_back(cell);
    }
    return put_food_on_one_of(state, cells);
}

void top_up_food(GameState& state) {
    while (is_food_missing(state) && put_food_anywhere(state)) {
    }
}

void put_first_food(GameState& state) {
    if (state.setup.rules.constricts) return;
    const Maze& maze = state.maze();
    if (coiled_starts::is_open_field(maze)) {
        for (const Snake& snake : state.snakes())
            put_food_on_one_of(state, first_food_cells(state, snake));
        const Cell centre = maze.cell(coiled_starts::centre_of(maze.floor_area()));
        if (state.board.is_free(centre)) put_food(state, centre);
    }
    top_up_food(state);
}

void add_food(GameState& state) {
    const Rules& rules = state.setup.rules;
    if (rules.constricts) return;
    if (is_food_missing(state)) return top_up_food(state);
    if (std::cmp_less(state.random(RandomPurpose::food_chance, state.steps).below(100),
                      rules.food_chance))
        put_food_anywhere(state);
}

}  // namespace
}  // namespace serpiente::feeding

namespace serpiente {

const Twist feeding_twist{.on_start = feeding::put_first_food, .on_step_end = feeding::add_food};

}  // namespace serpiente
