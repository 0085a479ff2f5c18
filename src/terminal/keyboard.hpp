#pragma once

#include <optional>

#include "app/app.hpp"

namespace serpiente::terminal {

/// A key as a terminal tells of it: by name, or by the character that it types.
struct Keystroke {
    Key key = Key::none;
    char32_t character = 0;
};

/// Makes presses and releases out of keystrokes. A terminal says nothing when a key is let go, and
/// sends a held key over and over. So a key counts as down until it has been quiet for a moment.
class Keyboard {
public:
    /// Longer than the gap between repeats, and shorter than the gap in a double tap.
    static constexpr Time quiet_time = 110ms;

    void strike(Keystroke stroke, App& app, Time now);

    /// Lets go of the key that is down, if its time has come.
    void advance(App& app, Time now);
    [[nodiscard]] std::optional<Time> deadline() const { return release_at_; }

private:
    void release(App& app, Time now);

    Key down_ = Key::none;
    std::optional<Time> release_at_;
};

}  // namespace serpiente::terminal
