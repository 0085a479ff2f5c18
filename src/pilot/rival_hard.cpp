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
    // Marks, in cells of territory, from the gravest matter down.
    static constexpr int trapped = -400'000;
    static constexpr int head_on = -100'000;
    static constexpr int in_peril = -400;  // For each per cent.
    static constexpr int foe_in_peril = 200;
    static constexpr int meal = 2'000;
    static constexpr int step_to_meal = -40;
    static constexpr int step_on_the_trail = 40;

    static constexpr int fighting_range = 6;  // Steps between two heads.

    void look(Future& future) override {
        foe_ = find_foe(future);

        // Where the board is too large to see whole, territory alone would never lead to food.
        const bool is_vast = future.view().maze().cell_count() > sight;
        trail_ = is_vast ? way_to_meal(future) : Direction::none;
    }

    int mark(Future& future, Stride move) override {
        int mark = worst_outcome(future, move);
        const int room = room_after(future, move);
        if (room < int{sight}) mark += trapped + 100 * room;
        if (future.is_contested(move.cell)) mark += head_on;
        if (move.direction == trail_) mark += step_on_the_trail;
        return mark;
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

    static int judge(const View& view, const Claims& claims) {
        const Claim& own = claims[static_cast<std::size_t>(view.index())];
        int mark = own.cells + in_peril * own.peril(view.self());
        if (own.meal_worth > 0) {
            mark += own.meal_worth * meal + step_to_meal * std::min(own.meal_steps, 45);
        }
        for (std::size_t i = 0; i < view.snakes().size(); ++i) {
            const Snake& other = view.snakes()[i];
            if (other.alive() && &other != &view.self())
                mark += foe_in_peril * claims[i].peril(other);
        }
        return mark;
    }

    Scout scout_;
    Territory territory_;
    std::optional<std::size_t> foe_;
    Direction trail_ = Direction::none;
};

}  // namespace

std::unique_ptr<Pilot> make_hard_rival(std::uint64_t character) {
    return std::make_unique<HardRival>(character);
}

}  // namespace serpiente
