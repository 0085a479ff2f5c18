#include <optional>
#include <utility>

#include "pilot/pilot.hpp"
#include "pilot/streets/street_pilot.hpp"

namespace serpiente {
namespace {

/// Uses the street pilot wherever that has its guarantee, and the explorer nearly everywhere else.
class Autopilot final : public Pilot {
public:
    Direction steer(const PlayerView& view) override {
        if (on_streets_ && !was_obeyed(view)) {
            pilot_.reset();
            on_streets_ = false;
            foods_at_last_try_.reset();
        }
        last_step_ = view.steps();

        // A body that does not follow the streets may come to, so this is tried after every food.
        if (!on_streets_ && view.self().foods_eaten != foods_at_last_try_) {
            foods_at_last_try_ = view.self().foods_eaten;
            if (auto pilot = streets::make_street_pilot(view)) {
                pilot_ = std::move(pilot);
                on_streets_ = true;
            }
        }
        if (!pilot_)
            pilot_ = needs_rival(view) ? make_rival(Strength::hard, view.id()) : make_explorer();
        return pilot_->steer(view);
    }

    [[nodiscard]] std::span<const Cell> route() const override {
        return pilot_ ? pilot_->route() : std::span<const Cell>();
    }

private:
    /// The explorer knows nothing of hazards, nor of winning head-on.
    [[nodiscard]] static bool needs_rival(const PlayerView& view) {
        return view.rules().has_hazards() || (view.rules().battlesnake && view.snakes().size() > 1);
    }

    /// Whether the game has gone on by just the step that was asked for. If somebody else has
    /// steered, or the game was rewound, the planned route does not apply.
    [[nodiscard]] bool was_obeyed(const PlayerView& view) const {
        return view.steps() == last_step_ + 1 && view.self().head == route().front();
    }

    std::unique_ptr<Pilot> pilot_;
    bool on_streets_ = false;
    int last_step_ = 0;
    std::optional<int> foods_at_last_try_;  // Foods eaten when the street pilot was last tried.
};

}  // namespace

std::unique_ptr<Pilot> make_autopilot() { return std::make_unique<Autopilot>(); }

}  // namespace serpiente
