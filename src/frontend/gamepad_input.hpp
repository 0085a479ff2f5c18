#pragma once

#include <map>
#include <optional>

#include "app/app.hpp"

namespace serpiente {

/// Turns gamepads' buttons and sticks into presses, and repeats the one that is held. The desktop's
/// window and the browser's tab both use it.
class GamepadInput {
public:
    explicit GamepadInput(App& app) : app_(&app) {}

    void use_button(Press press, bool down, TimePoint now);

    /// Each axis runs from -1 to 1, rightwards and downwards. Both come together, or a push up and
    /// a little right would first be a push right.
    void move_stick(int pad, double x, double y, TimePoint now);

    /// Repeats the held button, if it is time to.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// Takes everything to have been let go, without telling the app.
    void forget() { *this = GamepadInput(*app_); }

private:
    App* app_;
    std::map<int, Key> stick_keys_;  // The direction that each pad's stick is held in.
    Press held_;
    TimePoint repeat_at_;
};

}  // namespace serpiente
