// The hard rival plays for territory: the cells that it can reach before anyone else. It scores a
// move by how the board would be shared after the nearest opponent's best reply. Cutting off needs
// no code of its own, since it is just the move that leaves the opponent least.

#include <algorithm>
#include <optional>

#include "pilot/rival.hpp"
#include "pilot/territory.hpp"

namespace serpiente {
namespace {

class HardRival final : public Rival {
public:
    using Rival::Rival;

private:
    // Scores, starting with what matters most.
    static constexpr int trapped = -4'000'000;
    static constexpr int cell_in_a_trap = 1'000;
    static constexpr int head_on = -1'000'000;
    static constexpr int hunger = -8'000;  // For each point.
    static constexpr int step_in_hazard = -6'000;
    static constexpr int short_of_room = -5'000;  // For each per cent.
    static constexpr int opponent_short_of_room = 500;
    static constexpr int item_in_reach = 20'000;  // For each food that it is worth.
    static constexpr int tied_race = -2'000;
    static constexpr int step_to_item = 400;
    static constexpr int cell_of_territory = 8;

    // Under Battlesnake's rules.
    static constexpr int food_weight_when_short = 5;
    static constexpr int safe_lead = 2;
    static constexpr int cell_to_fill = 2'000;
    static constexpr int open_side = -500;  // When constricting, it keeps to the edge of its room.

    static constexpr int max_item_value = 3;   // Foods; any more counts the same.
    static constexpr int max_item_steps = 44;  // Any farther counts the same.
    static constexpr int opponent_range = 6;   // Steps between two heads.
    static constexpr int yield_one_in = 4;
    static constexpr int max_stalemate = 2;  // Crossings of the board.

    Direction prepare() override {
        opponent_ = nearest_opponent();
        is_yielding_ = should_yield(yield_one_in);
        fights_for_room_ = !is_stalemate(max_stalemate) || is_winning_on_time();

        // Where the board is too large to search whole, territory alone would never lead to food.
        const bool is_large = view().maze().cell_count() > search_limit;
        return is_large && !is_yielding_ ? way_to_item() : Direction::none;
    }

    int score(const Candidate& move) override {
        int total = score_after_best_reply(move);
        total += hunger * move.health.hunger + step_in_hazard * move.health.hazard_steps;
        if (view().rules().constricts) total += open_side * count_open_sides(move.cell);
        if (move.room < search_limit) total += trapped + cell_in_a_trap * move.room;
        if (move.is_contested) total += head_on;
        if (move.is_wanted) total += step_to_item;
        return total;
    }

    /// Whether it need only survive to win. Otherwise a fight for room in which nobody eats gains
    /// it nothing, and could go on for ever.
    [[nodiscard]] bool is_winning_on_time() const {
        const auto is_behind = [&](const Snake& other) {
            return other.id == view().id() || !other.alive() || other.score < view().self().score;
        };
        return view().rules().step_limit != 0 && std::ranges::all_of(view().snakes(), is_behind);
    }

    /// The opponent whose head is nearest, if that is near enough for its next move to matter.
    std::optional<SnakeId> nearest_opponent() {
        const Board& board = view().board();
        std::optional<SnakeId> found;
        head_search_.find(lookahead(), {.limit = search_limit}, [&](const auto& visit) {
            for (const Direction side : all_directions) {
                const Cell cell = board.maze().next(visit.step.cell, side);
                if (board.content(cell) != Content::snake || lookahead().is_own(cell)) continue;
                const SnakeId owner = board.track(cell).owner;
                if (view().snakes()[owner].head == cell) found = owner;
            }
            return found || visit.steps >= opponent_range;
        });
        return found;
    }

    int score_after_best_reply(WalkStep move) {
        Commands commands{};
        commands[view().id()] = move.direction;
        if (!opponent_) return score_territory(commands);

        const Snake& opponent = view().snakes()[*opponent_];
        std::optional<int> worst;
        for (const Direction reply : all_directions) {
            const Cell cell = view().maze().next(opponent.head, reply);
            if (reply == !opponent.heading || lookahead().steps_until_free(cell) > 0) continue;
            commands[opponent.id] = reply;
            const int outcome = score_territory(commands);
            worst = std::min(worst.value_or(outcome), outcome);
        }
        return worst ? *worst : score_territory(commands);
    }

    int score_territory(const Commands& commands) {
        const PerSnake<Claim> claims = territory_.divide(lookahead(), commands, search_limit);
        const Claim& own = claims[view().id()];
        if (view().rules().constricts) return score_constricting(claims);
        int total = is_yielding_ ? 0 : cell_of_territory * own.cells;
        if (!is_yielding_ && own.item.value > 0) {
            const int weight = needs_length() ? food_weight_when_short : 1;
            total += weight * item_in_reach * std::min(own.item.value, max_item_value);
            total -= weight * step_to_item * std::min(own.item.steps, max_item_steps);
            if (own.item.is_tied) total += tied_race;
        }
        for (const Snake& snake : view().snakes()) {
            if (!fights_for_room_ || !snake.alive()) continue;
            const int room_needed = 2 * snake.length + 10;  // Enough to turn round in with ease.
            const int weight = snake.id == view().id() ? short_of_room : opponent_short_of_room;
            total += weight * claims[snake.id].shortfall(room_needed);
        }
        return total;
    }

    [[nodiscard]] int count_open_sides(Cell cell) const {
        return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction side) {
            return !is_solid(view().board().content(view().maze().next(cell, side)));
        }));
    }

    /// Where nothing ever moves out of the way, the snake with the most cells lasts longest.
    [[nodiscard]] int score_constricting(const PerSnake<Claim>& claims) const {
        int best_other = 0;
        for (const Snake& other : view().snakes()) {
            if (other.id != view().id()) best_other = std::max(best_other, claims[other.id].cells);
        }
        return cell_to_fill * (2 * claims[view().id()].cells - best_other);
    }

    /// Whether it has yet to gain a safe lead in length, under rules in which that wins head-on.
    [[nodiscard]] bool needs_length() const {
        return view().rules().battlesnake &&
               std::ranges::any_of(view().snakes(), [&](const Snake& other) {
                   return other.id != view().id() && other.alive() &&
                          other.full_length() + safe_lead > view().self().full_length();
               });
    }

    PathSearch head_search_;
    Territory territory_;
    std::optional<SnakeId> opponent_;
    bool is_yielding_ = false;
    bool fights_for_room_ = true;
};

}  // namespace

std::unique_ptr<Pilot> make_hard_rival(std::uint64_t seed) {
    return std::make_unique<HardRival>(seed);
}

}  // namespace serpiente
