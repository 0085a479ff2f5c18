// Each turn leaves an arrow, which turns the next head that comes to it and is used up.

#include "core/twists/arrows.hpp"

#include "core/twists/common/distances.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::arrows {
namespace {

constexpr Cell cells_per_arrow = 12;  // When there are more, the oldest fades.
constexpr std::size_t most_arrows = 100;

/// An arrow that points back, or into what could be a crash, leaves the steering to the player.
void follow_arrow(const GameState& state, const Snake& snake, Direction& forced) {
    const Direction way = way_at(state.board, snake.head);
    if (forced != Direction::none || way == Direction::none || way == !snake.heading) return;
    const Move move = judge_twisted_move(state, snake, way);
    if (move.crash == Crash::none &&
        !is_contested(state.steered_snakes(), state.maze(), snake.id, move.target))
        forced = way;
}

void use_and_leave_arrows(GameState& state) {
    for (const Snake& snake : state.snakes()) {
        if (!snake.alive() || snake.move.stands) continue;
        if (way_at(state.board, snake.head) != Direction::none) {
            state.expire_item(*state.board.floor_item_at(snake.head));
            if (snake.move.forced) state.events.add(Triggered{TwistId::arrows, snake.head});
        }
        const bool turns = !snake.move.forced && snake.move.direction != snake.heading;
        if (turns && state.board.floor_item_at(snake.head) == nullptr) {
            const auto look = static_cast<std::uint8_t>(ordinal(snake.move.direction));
            state.add_item({.kind = ItemKind::arrow, .look = look, .cell = snake.head});
        }
    }
}

void fade_oldest(GameState& state) {
    const auto most =
        std::min<std::size_t>(2 + state.maze().cell_count() / cells_per_arrow, most_arrows);
    while (state.board.items(ItemKind::arrow).size() > most)
        state.expire_item(state.board.items(ItemKind::arrow).front());
}

}  // namespace
}  // namespace serpiente::arrows

namespace serpiente {

const Twist arrows_twist{.force_direction = arrows::follow_arrow,
                         .on_moves_judged = arrows::use_and_leave_arrows,
                         .on_step_end = arrows::fade_oldest};

}  // namespace serpiente
