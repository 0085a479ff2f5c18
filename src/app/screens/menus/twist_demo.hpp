#pragma once

#include <optional>
#include <vector>

#include "play/scene.hpp"

namespace serpiente {

/// A short game on a small field that shows twists at work. It begins a moment before one of them
/// acts, and rests after ten seconds, so that a menu left alone costs nothing.
class TwistDemo {
public:
    /// With `still` it is one picture, of the moment when a twist acts.
    TwistDemo(TwistSet twists, TimePoint now, bool still);

    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const { return next_step_; }
    [[nodiscard]] Scene scene(TimePoint now) const;
    [[nodiscard]] TwistSet twists() const { return game_.rules().twists; }

    /// A game that has been played in advance.
    struct Script {
        Setup setup;
        std::vector<Commands> commands;
        std::optional<int> first_action;  ///< The step on which a twist acts, if one does.
    };

private:
    [[nodiscard]] Duration period() const { return game_.step_ms() * 1ms; }
    void step();

    Script script_;
    Game game_;
    std::optional<TimePoint> next_step_;
};

}  // namespace serpiente
