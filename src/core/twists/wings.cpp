// Apples fly diagonally, a cell on every second step, and bounce off whatever is in their way.

#include "core/twists/wings.hpp"

#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::wings {
namespace {

// Flipping these bits of a flight reverses it across, down, or both.
constexpr unsigned across = bits(Direction::left) | bits(Direction::right);
constexpr unsigned along = bits(Direction::up) | bits(Direction::down);
constexpr std::array bounces{0U, across, along, across | along};

void choose_flight(GameState& state, Cell cell) {
    const auto turn = state.random(RandomPurpose::flight, state.foods_placed).below(bounces.size());
    Item apple = state.board.item_at(cell);
    apple.flight = static_cast<std::uint8_t>((bits(Direction::up) | bits(Direction::right)) ^
                                             bounces.at(turn));
    state.board.update_item(apple);
}

/// Where a flight leads, if that is free and is not through the gap between two corners.
std::optional<Cell> next_cell(const GameState& state, Cell from, unsigned flight) {
    const Maze& maze = state.maze();
    const auto sideways = static_cast<Direction>(flight & across);
    const auto upright = static_cast<Direction>(flight & along);
    const Cell to = maze.beside(maze.beside(from, sideways), upright);
    const bool squeezed = is_blocked(state, maze.beside(from, sideways)) &&
                          is_blocked(state, maze.beside(from, upright));
    if (squeezed || !state.board.is_free(to) || is_blocked(state, to)) return std::nullopt;
    return to;
}

void fly(GameState& state, Item apple) {
    for (const unsigned bounce : bounces) {
        const auto to = next_cell(state, apple.cell, apple.flight ^ bounce);
        if (!to) continue;
        apple.flight = static_cast<std::uint8_t>(apple.flight ^ bounce);
        if (bounce != 0) state.events.add(Triggered{TwistId::wings, apple.cell});
        return state.move_item(apple, *to);
    }
}

void fly_apples(GameState& state) {
    if (state.steps % steps_per_cell != 0) return;
    for (const Item& apple : state.copy_items(ItemKind::food)) fly(state, apple);
}

}  // namespace
}  // namespace serpiente::wings

namespace serpiente {

const Twist wings_twist{.on_moved = wings::fly_apples, .on_new_apple = wings::choose_flight};

}  // namespace serpiente
