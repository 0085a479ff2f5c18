// The baseline: a shortest way to food, with no thought for what comes after.

#include "pilot/appetite.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

class Greedy final : public Pilot {
public:
    Direction steer(const View& view) override {
        future_.reset(view);
        const Direction way = way_to_nearest(future_, scout_, {.limit = 20'000});
        if (way != Direction::none) return way;

        // With no way to food, any step that is not a crash will do.
        const auto visits = scout_.visits();
        return visits.size() > 1 ? visits[1].stride.direction : Direction::none;
    }

private:
    Future future_;
    Scout scout_;
};

}  // namespace

std::unique_ptr<Pilot> make_greedy() { return std::make_unique<Greedy>(); }

}  // namespace serpiente
