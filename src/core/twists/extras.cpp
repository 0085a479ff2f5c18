#include "core/twists/extras.hpp"

namespace serpiente {

void Extras::place_or_age(GameState& state) {
    const auto extras = state.board.items(ItemKind::extra);
    if (extras.empty()) {
        const std::uint64_t seed = state.setup.seed;
        const auto spot =
            state.board.pick_spot(1, ItemRandom(seed, RandomPurpose::extra_spot, gone_));
        if (!spot) return;
        const auto look = ItemRandom(seed, RandomPurpose::extra_look, gone_).below(looks);
        const Item extra{.kind = ItemKind::extra,
                         .look = static_cast<std::uint8_t>(look),
                         .life = full_life,
                         .cell = *spot};
        state.add_item(extra);
    } else if (state.age_item(extras.front())) {
        count_gone(state);
    }
}

void Extras::count_gone(const GameState& state) {
    ++gone_;
    schedule_next(state);
}

void Extras::schedule_next(const GameState& state) {
    const ItemRandom random(state.setup.seed, RandomPurpose::extra_wait, gone_);
    due_step_ = state.steps + min_wait + static_cast<int>(random.below(max_wait - min_wait + 1));
}

}  // namespace serpiente
