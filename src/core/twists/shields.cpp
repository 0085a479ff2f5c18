// An apple has deadly shields on one to three sides, which always leave a way in.

#include <vector>

#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::shields {
namespace {

void judge_shield(const GameState& state, const Snake& snake, Move& move) {
    // The head meets the apple that it enters, even if a warp then takes it to another.
    const Cell entered = state.maze().next(snake.head, move.direction);
    if (move.met == Content::item && state.board.item_at(entered).is_shielded_from(move.direction))
        move.crash = Crash::shield;
}

void announce(GameState& state, const Ate& ate) {
    if (ate.item.shields != 0) state.events.add(Triggered{TwistId::shields, ate.item.cell});
}

void want_room_for_shields(const GameState& state, Cell cell, bool& suits) {
    suits = suits && can_block(state, cell);
}

/// An apple that had to go where shields would be unfair has none.
void raise_shields(GameState& state, Cell cell) {
    std::vector<Direction> open;
    for (const Direction side : all_directions) {
        if (!is_blocked(state, state.maze().next(cell, side))) open.push_back(side);
    }
    if (open.size() < 2 || !can_block(state, cell)) return;

    // One open side after another gets a shield, and at least one is left.
    const ItemRandom random =
        state.random(RandomPurpose::shields, Hash().add_all(state.foods_placed, cell).value());
    Item apple = state.board.item_at(cell);
    const auto count = 1 + random.below(static_cast<std::uint32_t>(open.size() - 1));
    for (std::uint32_t shield = 1; shield <= count; ++shield) {
        const auto side =
            open.begin() + random.below(static_cast<std::uint32_t>(open.size()), shield);
        apple.shields = static_cast<std::uint8_t>(apple.shields | bits(*side));
        open.erase(side);
    }
    state.board.update_item(apple);
}

}  // namespace
}  // namespace serpiente::shields

namespace serpiente {

const Twist shields_twist{.judge = shields::judge_shield,
                          .on_eaten = shields::announce,
                          .judge_apple_spot = shields::want_room_for_shields,
                          .on_new_apple = shields::raise_shields};

}  // namespace serpiente
