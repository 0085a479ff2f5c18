// Each apple is locked in a solid block until its key is taken.

#include "core/twists/common/apples.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::keys {
namespace {

/// Where there is no safe place for a block, the apple comes without one.
void lock_apple(GameState& state, bool& done) {
    const auto lock_spot =
        find_obstacle_spot(state, state.random(RandomPurpose::food_spot, state.foods_placed));
    if (!lock_spot) return;
    const Maze& maze = state.maze();
    // The lock will bar the opposite cell too, if there is a mirror image.
    const auto is_apart = [&](Cell cell) {
        return !are_touching(maze, cell, *lock_spot) && cell != maze.opposite(*lock_spot);
    };
    const auto key_spot =
        find_spot(state, state.random(RandomPurpose::key_spot, state.foods_placed), is_apart);
    if (!key_spot) return;

    const std::uint8_t look = unused_pair_number(state);
    state.add_item({.kind = ItemKind::lock, .look = look, .cell = *lock_spot});
    state.add_item({.kind = ItemKind::key, .look = look, .cell = *key_spot});
    done = true;
}

void open_locks(GameState& state) {
    for (const Item& lock : state.copy_items(ItemKind::lock)) {
        if (find_partner(state.board, lock, ItemKind::key) != nullptr) continue;
        state.expire_item(lock);
        state.events.add(Triggered{TwistId::keys, lock.cell});
        put_apple(state, lock.cell, lock.look);
    }
}

}  // namespace
}  // namespace serpiente::keys

namespace serpiente {

const Twist keys_twist{.hold_apple_back = keys::lock_apple, .on_step_end = keys::open_locks};

}  // namespace serpiente
