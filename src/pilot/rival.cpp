#include "pilot/rival.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/hash.hpp"
#include "pilot/food_search.hpp"

namespace serpiente {

Direction Rival::steer(const PlayerView& view) {
    if (view.self().condition.standing > 0) return Direction::none;
    lookahead_.reset(view);
    int foods = 0;
    for (const Snake& snake : view.snakes()) foods += snake.foods_eaten;
    if (std::exchange(foods_eaten_, foods) != foods) last_food_step_ = view.steps();
    if (is_stalemate(2)) lookahead_.reset(view, /*takes_risks=*/true);
    const Direction wanted = prepare();

    // Between equal scores it goes straight on if it can, and otherwise turns at random.
    Direction best = Direction::none;
    std::pair<int, int> best_rank;
    for (const Direction direction : all_directions) {
        if (!lookahead_.try_step(direction)) continue;
        const Cell cell = lookahead_.head();
        if (flips_at(view, cell)) lookahead_.turn_round();
        const Candidate move{{direction, cell},
                             escapes_.room(lookahead_, search_limit),
                             lookahead_.is_contested(cell),
                             direction == wanted,
                             health_search_.judge(lookahead_, search_limit)};
        lookahead_.rewind();

        const auto turn =
            static_cast<Choice>(static_cast<unsigned>(Choice::turn) + ordinal(direction));
        const int tie_break = direction == view.self().heading ? 100 : random_choice(turn, 100);
        const std::pair rank{score(move), tie_break};
        if (best != Direction::none && rank <= best_rank) continue;
        best = direction;
        best_rank = rank;
    }
    return best == Direction::none ? view.any_safe_command() : best;
}

int Rival::random_choice(Choice choice, int count) const {
    assert(count > 0);
    const Hash hash = Hash().add_all(seed_, view().steps(), choice);
    return static_cast<int>(hash.value() % static_cast<unsigned>(count));
}

Direction Rival::way_to_item() {
    // Trying the present heading first keeps its lines straight.
    const unsigned ahead = ordinal(lookahead_.heading());
    return way_to_nearest_item(lookahead_, search_,
                               {.limit = search_limit, .first_direction = ahead});
}

bool Rival::is_stalemate(int crossings) const {
    if (view().rules().battlesnake) return false;
    const int steps_without_food = view().steps() - last_food_step_;
    return steps_without_food >= crossings * (view().maze().width() + view().maze().height());
}

bool Rival::should_yield(int one_in) {
    constexpr int stalemate_one_in = 16;
    constexpr int min_yield_steps = 4;  // The most is twice that.
    const bool is_food_contested = std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell cell = view().predict_move(direction).target;
        return item_value(lookahead(), cell, 1) > 0 && lookahead_.is_contested(cell);
    });

    // Snakes can also guard a food from further off. That shows only in nobody eating.
    const int odds = is_food_contested ? one_in : stalemate_one_in;
    if ((is_food_contested || is_stalemate(1)) && random_choice(Choice::yield, odds) == 0) {
        const int steps = min_yield_steps + random_choice(Choice::yield_steps, min_yield_steps + 1);
        yield_until_ = view().steps() + steps;
    }
    return view().steps() < yield_until_;
}

std::unique_ptr<Pilot> make_rival(Strength strength, std::uint64_t seed) {
    if (strength == Strength::easy) return make_easy_rival(seed);
    if (strength == Strength::normal) return make_normal_rival(seed);
    return make_hard_rival(seed);
}

}  // namespace serpiente
