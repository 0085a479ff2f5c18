#pragma once

#include <map>
#include <optional>

#include "app/app.hpp"

namespace serpiente {

/// Turns gamepads' buttons and sticks into presses, and repeats the one that is held. It knows
/// nothing of SDL: the desktop's window and the browser's page both feed it.
class PadInput {
public:
    void use_button(Press press, bool down, App& app, Time now);

    /// Each axis runs from -1 to 1, rightwards and downwards. Both come together, or a push up and
    /// a little right would first be a push right.
    void move_stick(int pad, double x, double y, App& app, Time now);

    /// Repeats the held button, if it is time to.
    void advance(App& app, Time now);
    [[nodiscard]] std::optional<Time> deadline() const;

    /// Takes everything to have been let go, without telling the app.
    void forget() { *this = {}; }

private:
    std::map<int, Key> stick_keys_;  // The direction that each pad's stick is held in.
    Press held_;
    Time repeat_at_{};
};

}  // namespace serpiente
