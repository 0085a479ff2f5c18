// The hard rival plays for territory: the cells that it can reach before anyone else. It marks each
// move by how the board would be shared after the nearest opponent's best answer. Cutting off needs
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
    // Marks, from the gravest matter down.
    static constexpr int trapped = -4'000'000;
    static constexpr int cell_in_a_trap = 1'000;
    static constexpr int head_on = -1'000'000;
    static constexpr int cramped = -5'000;  // For each per cent that a snake is short of room.
    static constexpr int foe_cramped = 500;
    static constexpr int meal = 20'000;  // For each food's worth, up to `greatest_temptation`.
    static constexpr int tied_race = -2'000;
    static constexpr int step_to_meal = 400;
    static constexpr int cell_of_territory = 8;

    static constexpr int greatest_temptation = 3;
    static constexpr int farthest_meal = 44;  // Steps; any farther counts the same.
    static constexpr int fighting_range = 6;  // Steps between two heads.
    static constexpr int stubbornness = 4;
    static constexpr int longest_siege = 2;  // In the unit of Rival::famine.

    void look(Future& future) override {
        foe_ = find_foe(future);
        is_keen_ = !gives_way(future, stubbornness);
        minds_room_ = famine(future.view()) < longest_siege || is_winning_on_time(future.view());

        // Where the board is too large to see whole, territory alone would never lead to food.
        const bool is_vast = future.view().maze().cell_count() > sight;
        trail_ = is_vast && is_keen_ ? way_to_meal(future) : Direction::none;
    }

    int mark(Future& future, Stride move) override {
        int mark = worst_outcome(future, move);
        const int room = room_after(future, move);
        if (room < int{sight}) mark += trapped + cell_in_a_trap * room;
        if (future.is_contested(move.cell)) mark += head_on;
        if (move.direction == trail_) mark += step_to_meal;
        return mark;
    }

    /// Whether it need only last out. Otherwise a fight for room that feeds nobody gains it
    /// nothing, and could go on for ever.
    static bool is_winning_on_time(const View& view) {
        const auto is_beaten = [&](const Snake& other) {
            return &other == &view.self() || !other.alive() || other.score < view.self().score;
        };
        return view.rules().step_limit != 0 && std::ranges::all_of(view.snakes(), is_beaten);
    }

    /// The opponent whose head is nearest, if that is near enough for its next move to matter.
    std::optional<std::size_t> find_foe(const Future& future) {
        const View& view = future.view();
        std::optional<std::size_t> foe;
        scout_.search(future, {.limit = sight}, [&](const Scout::Visit& visit) {
            for (const Direction side : all_directions) {
                const Cell cell = view.maze().next(visit.stride.cell, side);
                if (view.board().content(cell) != Content::snake || future.is_own(cell)) continue;
                const std::size_t owner = view.board().track(cell).owner;
                if (view.snakes()[owner].head == cell) foe = owner;
            }
            return foe || visit.steps >= fighting_range;
        });
        return foe;
    }

    int worst_outcome(const Future& future, Stride move) {
        const View& view = future.view();
        Commands commands{};
        commands[static_cast<std::size_t>(view.index())] = move.direction;

        std::optional<int> worst;
        if (foe_) {
            const Snake& foe = view.snakes()[*foe_];
            for (const Direction answer : all_directions) {
                const Cell cell = view.maze().next(foe.head, answer);
                if (answer == !foe.heading || future.wait(cell) > 0) continue;
                commands[*foe_] = answer;
                const int outcome = judge(view, territory_.divide(future, commands, sight));
                worst = std::min(worst.value_or(outcome), outcome);
            }
        }
        return worst ? *worst : judge(view, territory_.divide(future, commands, sight));
    }

    [[nodiscard]] int judge(const View& view, const Claims& claims) const {
        const Claim& own = claims[static_cast<std::size_t>(view.index())];
        int mark = is_keen_ ? cell_of_territory * own.cells : 0;
        if (is_keen_ && own.meal.worth > 0) {
            mark += meal * std::min(own.meal.worth, greatest_temptation);
            mark -= step_to_meal * std::min(own.meal.steps, farthest_meal);
            if (own.meal.is_tied) mark += tied_race;
        }
        if (!minds_room_) return mark;

        for (std::size_t i = 0; i < view.snakes().size(); ++i) {
            const Snake& snake = view.snakes()[i];
            if (!snake.alive()) continue;
            const int weight = &snake == &view.self() ? cramped : foe_cramped;
            mark += weight * claims[i].shortfall(room_needed(snake));
        }
        return mark;
    }

    /// Enough to turn round in with ease.
    static int room_needed(const Snake& snake) { return 2 * snake.length + 10; }

    Scout scout_;
    Territory territory_;
    std::optional<std::size_t> foe_;
    bool is_keen_ = true;     // False while it gives way.
    bool minds_room_ = true;  // False once a siege has lasted too long.
    Direction trail_ = Direction::none;
};

}  // namespace

std::unique_ptr<Pilot> make_hard_rival(std::uint64_t character) {
    return std::make_unique<HardRival>(character);
}

}  // namespace serpiente
