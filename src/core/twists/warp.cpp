// Apples come in pairs. The head that eats one comes out of the other, going the same way,
// and stands for a moment.

#include "core/twists/warp.hpp"

#include "core/twists/common/apples.hpp"
#include "core/twists/common/bodies.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::warp {
namespace {

void leap_to_twin(const GameState& state, const Snake&, Move& move) {
    if (move.met == Content::item &&
        !state.board.item_at(move.target).is_shielded_from(move.direction))
        move.target = landing(state.board, move.target);
}

/// The apple that counts as eaten is the one that the head lands on.
void remove_entrance(GameState& state, const Ate& ate) {
    if (ate.item.kind != ItemKind::food) return;
    if (const Item* entrance = find_partner(state.board, ate.item, ItemKind::food)) {
        state.events.add(Triggered{TwistId::warp, entrance->cell});
        state.expire_item(*entrance);
        state.all_snakes[ate.snake].condition.standing = steps_to_find_head;
    }
}

/// A head may come out in any direction, so it should not find a wall in its face.
void want_open_sides(const GameState& state, Cell cell, bool& suits) {
    suits = suits && count_open_sides(state, cell) == 4;
}

void add_twin(GameState& state, Cell cell) {
    const Item apple = state.board.item_at(cell);
    if (find_partner(state.board, apple, ItemKind::food) != nullptr) return;
    if (const auto spot = find_apple_spot(state)) put_apple(state, *spot, apple.look);
}

}  // namespace

Cell landing(const Board& board, Cell cell) {
    if (board.content(cell) != Content::item || board.item_at(cell).kind != ItemKind::food)
        return cell;
    const Item* twin = find_partner(board, board.item_at(cell), ItemKind::food);
    return twin != nullptr ? twin->cell : cell;
}

}  // namespace serpiente::warp

namespace serpiente {

const Twist warp_twist{.judge = warp::leap_to_twin,
                       .on_eaten = warp::remove_entrance,
                       .judge_apple_spot = warp::want_open_sides,
                       .on_new_apple = warp::add_twin};

}  // namespace serpiente
