// The normal rival plays safely and never attacks. It keeps an escape, stays off cells that another
// head could enter, and moves away when it is being boxed in. Otherwise it heads for the nearest
// item, even if another snake will get there first.

#include "pilot/rival.hpp"
#include "pilot/territory.hpp"

namespace serpiente {
namespace {

class NormalRival final : public Rival {
public:
    using Rival::Rival;

private:
    // Scores, largest first. A trap is sure to kill, and a head-on crash may not happen.
    static constexpr int trapped = -100'000;
    static constexpr int head_on = -10'000;
    static constexpr int cell_in_a_trap = 20;
    static constexpr int hunger = -20;  // For each point.
    static constexpr int step_in_hazard = -30;
    static constexpr int short_of_room = -10;  // For each per cent.
    static constexpr int towards_item = 1;

    static constexpr int room_needed = 20;       // Cells that it wants to reach before any other.
    static constexpr int territory_limit = 200;  // Cells that it shares out to check that.

    Direction prepare() override { return should_yield(1) ? Direction::none : way_to_item(); }

    int score(const Candidate& move) override {
        Commands commands{};
        commands[view().id()] = move.direction;
        const Claim claim = territory_.divide(lookahead(), commands, territory_limit)[view().id()];
        int total = short_of_room * claim.shortfall(room_needed);

        total += hunger * move.health.hunger + step_in_hazard * move.health.hazard_steps;
        if (move.room < search_limit) total += trapped + cell_in_a_trap * move.room;
        if (move.is_contested) total += head_on;
        if (move.is_wanted) total += towards_item;
        return total;
    }

    Territory territory_;
};

}  // namespace

std::unique_ptr<Pilot> make_normal_rival(std::uint64_t seed) {
    return std::make_unique<NormalRival>(seed);
}

}  // namespace serpiente
