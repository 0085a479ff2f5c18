// The easy rival has a beginner's faults. It is slow to notice new food, it overshoots its turns,
// it sees only the smallest traps, and with food in its jaws it may forget about other heads.

#include <algorithm>

#include "pilot/appetite.hpp"
#include "pilot/rival.hpp"

namespace serpiente {
namespace {

class EasyRival final : public Rival {
public:
    using Rival::Rival;

private:
    enum Topic : std::uint8_t { reaction, overshoot, attention };

    static constexpr int quickest_reaction = 2;  // In steps.
    static constexpr int slowest_reaction = 6;
    static constexpr int overshoots_one_in = 5;  // Turns.
    static constexpr int careless_one_in = 30;   // Steps.
    static constexpr int greedy_one_in = 4;      // Steps onto food.
    static constexpr int room_that_looks_safe = 7;

    void look(Future& future) override {
        const View& view = future.view();
        const Direction heading = future.heading();

        // Food is listed oldest first, so a new one shows at the end.
        if (!view.food().empty() && view.food().back() != newest_food_) {
            newest_food_ = view.food().back();
            const int spread = slowest_reaction - quickest_reaction + 1;
            if (alert_steps_ >= slowest_reaction) {
                alert_steps_ = -quickest_reaction - whim(view, reaction, spread);
            }
        }

        // Until it has taken that in, it carries on as it was going.
        wish_ = ++alert_steps_ > 0 ? way_to_meal(future) : heading;
        if (wish_ != heading && whim(view, overshoot, overshoots_one_in) == 0) wish_ = heading;
    }

    int mark(Future& future, Stride move) override {
        const View& view = future.view();
        const bool is_tempted = worth(view, move.cell, 1) > 0;
        const bool is_heedless =
            whim(view, attention, is_tempted ? greedy_one_in : careless_one_in) == 0;

        int mark = 2 * std::min(room_after(future, move), room_that_looks_safe);
        if (move.direction == wish_) ++mark;
        if (!is_heedless && future.is_contested(move.cell)) mark -= room_that_looks_safe;
        return mark;
    }

    Direction wish_ = Direction::none;
    Cell newest_food_ = 0;
    int alert_steps_ = slowest_reaction;  // Since it last caught up; negative while it lags.
};

}  // namespace

std::unique_ptr<Pilot> make_easy_rival(std::uint64_t character) {
    return std::make_unique<EasyRival>(character);
}

}  // namespace serpiente
