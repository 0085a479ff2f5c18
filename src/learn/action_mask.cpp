#include "learn/action_mask.hpp"

namespace serpiente {

[[gnu::noinline]] ActionMask action_mask(const Game& game, const Snake& snake) {
    constexpr ActionMask all{1, 1, 1, 1};
    if (!snake.alive()) return all;

    ActionMask mask{};
    for (const Direction way : all_directions) {
        const Move move = game.predict_move(snake, way);
        if (move.forced) return all;
        if (move.crash == Crash::none && move.direction == way) mask[ordinal(way)] = 1;
    }
    return mask == ActionMask{} ? all : mask;
}

}  // namespace serpiente
