// The simplest pilot: it takes a shortest way to food, and does not look at what comes after.

#include "pilot/food_search.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

class Greedy final : public Pilot {
public:
    Direction steer(const PlayerView& view) override {
        lookahead_.reset(view);
        const Direction way = way_to_nearest_item(lookahead_, search_, {.limit = 20'000});
        if (way != Direction::none) return way;
        return view.any_safe_command();
    }

private:
    Lookahead lookahead_;
    PathSearch search_;
};

}  // namespace

std::unique_ptr<Pilot> make_greedy() { return std::make_unique<Greedy>(); }

}  // namespace serpiente
