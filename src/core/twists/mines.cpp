// Each apple lays a mine. A head that comes beside one lights its fuse, and the blast kills any
// head in its three by three cells. A snake that goes straight past is just in time.

#include "core/twists/mines.hpp"

#include "core/twists/common/apples.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::mines {
namespace {

void judge_blast(const GameState& state, const Snake&, Move& move) {
    if (move.crash == Crash::none && fuse_at(state.board, move.target) == 1)
        move.crash = Crash::blast;
}

void keep_apples_clear(const GameState& state, Cell cell, bool& suits) {
    suits = suits && std::ranges::none_of(state.board.items(ItemKind::mine), [&](const Item& mine) {
                return are_touching(state.maze(), mine.cell, cell);
            });
}

void burn_fuses(GameState& state) {
    for (const Item& mine : state.copy_items(ItemKind::mine)) {
        if (mine.life > 0) state.age_item(mine);
    }
}

/// A fuse is held at its full length beside a snake that has to stand.
void light_fuse(GameState& state, Item mine) {
    for (const Snake& snake : state.snakes()) {
        if (!snake.alive() || !are_touching(state.maze(), snake.head, mine.cell)) continue;
        if (mine.life == 0) state.events.add(Triggered{TwistId::mines, mine.cell});
        if (mine.life == 0 || snake.move.stands || snake.move.reshaped) mine.life = fuse_steps;
        state.board.update_item(mine);
    }
}

void lay_mines(GameState& state) {
    for_each_apple_eaten(state, [&](const Ate&, int number) {
        if (const auto spot =
                find_obstacle_spot(state, state.random(RandomPurpose::mine_spot, number)))
            state.add_item({.kind = ItemKind::mine, .cell = *spot});
    });
}

void end_step(GameState& state) {
    for (const Item& mine : state.copy_items(ItemKind::mine)) light_fuse(state, mine);
    lay_mines(state);
}

}  // namespace

int fuse_at(const Board& board, Cell cell) {
    std::uint8_t shortest = 0;
    for (const Item& mine : board.items(ItemKind::mine)) {
        if (mine.life == 0 || !are_touching(board.maze(), mine.cell, cell)) continue;
        if (shortest == 0 || mine.life < shortest) shortest = mine.life;
    }
    return shortest;
}

}  // namespace serpiente::mines

namespace serpiente {

const Twist mines_twist{.judge = mines::judge_blast,
                        .on_moved = mines::burn_fuses,
                        .judge_apple_spot = mines::keep_apples_clear,
                        .on_step_end = mines::end_step};

}  // namespace serpiente
