#include <memory>
#include <utility>

#include "pilot/pilot.hpp"
#include "pilot/streets/street_pilot.hpp"

namespace serpiente {
namespace {

/// Keeps to the streets wherever that cannot lose, and leaves everything else to the explorer.
class Autopilot final : public Pilot {
public:
    Direction steer(const View& view) override {
        if (on_streets_ && !was_obeyed(view)) {
            pilot_.reset();
            on_streets_ = false;
            foods_eaten_ = -1;
        }
        last_step_ = view.steps();

        // A body that it took over off the streets may have come onto them by the next meal.
        if (!on_streets_ && view.self().foods_eaten != foods_eaten_) {
            foods_eaten_ = view.self().foods_eaten;
            if (auto pilot = streets::make_street_pilot(view)) {
                pilot_ = std::move(pilot);
                on_streets_ = true;
            }
        }
        if (!pilot_) pilot_ = make_explorer();
        return pilot_->steer(view);
    }

    [[nodiscard]] std::span<const Cell> route() const override {
        return pilot_ ? pilot_->route() : std::span<const Cell>();
    }

private:
    /// Whether the game has gone on by just the step that was asked for. If somebody else has
    /// steered, or has turned back time, the planned route is worthless.
    [[nodiscard]] bool was_obeyed(const View& view) const {
        return view.steps() == last_step_ + 1 && view.self().head == route().front();
    }

    std::unique_ptr<Pilot> pilot_;
    bool on_streets_ = false;
    int last_step_ = 0;
    int foods_eaten_ = -1;  // When the streets were last tried.
};

}  // namespace

std::unique_ptr<Pilot> make_autopilot() { return std::make_unique<Autopilot>(); }

}  // namespace serpiente
