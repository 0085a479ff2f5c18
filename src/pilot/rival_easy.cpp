// The easy rival has a beginner's faults. It is slow to notice new food, it turns late, it sees
// only the smallest traps, and when it is about to eat it may overlook other heads. It minds
// hazards only when it is hungry.

#include <algorithm>

#include "pilot/food_search.hpp"
#include "pilot/rival.hpp"

namespace serpiente {
namespace {

class EasyRival final : public Rival {
public:
    using Rival::Rival;

private:
    static constexpr int min_reaction_steps = 2;
    static constexpr int max_reaction_steps = 6;
    static constexpr int late_turn_one_in = 5;
    static constexpr int ignore_heads_one_in = 30;
    static constexpr int ignore_heads_at_food_one_in = 4;
    static constexpr int room_that_looks_safe = 7;

    Direction prepare() override {
        // Food is listed oldest first, so a new one shows at the end.
        auto food = view().items(ItemKind::food);
        if (!food.empty() && food.back().cell != newest_food_) {
            newest_food_ = food.back().cell;
            const int spread = max_reaction_steps - min_reaction_steps + 1;
            if (steps_since_reacting_ >= max_reaction_steps) {
                steps_since_reacting_ =
                    -min_reaction_steps - random_choice(Choice::reaction_time, spread);
            }
        }

        // Until it has reacted, it carries on as it was going.
        const bool has_reacted = ++steps_since_reacting_ > 0;
        const bool is_late = random_choice(Choice::late_turn, late_turn_one_in) == 0;
        return has_reacted && !is_late ? way_to_item() : lookahead().heading();
    }

    int score(const Candidate& move) override {
        const bool eats = item_value(lookahead(), move.cell, 1) > 0;
        const int odds = eats ? ignore_heads_at_food_one_in : ignore_heads_one_in;
        const bool sees_heads = random_choice(Choice::ignore_heads, odds) != 0;

        int total = 2 * std::min(move.room, room_that_looks_safe);
        if (move.is_wanted) ++total;
        if (move.health.hunger > 0) total -= move.health.hazard_steps;
        if (sees_heads && move.is_contested) total -= room_that_looks_safe;
        return total;
    }

    Cell newest_food_ = 0;
    int steps_since_reacting_ = max_reaction_steps;  // To new food; negative until it has.
};

}  // namespace

std::unique_ptr<Pilot> make_easy_rival(std::uint64_t seed) {
    return std::make_unique<EasyRival>(seed);
}

}  // namespace serpiente
