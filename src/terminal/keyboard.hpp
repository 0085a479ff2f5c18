#pragma once

#include <optional>

#include "app/app.hpp"

namespace serpiente::terminal {

/// A key as a terminal reports it: by name, or by the character that it types.
struct Keystroke {
    Key key = Key::none;
    char32_t character = 0;
};

/// Makes presses and releases out of keystrokes. A terminal says nothing when a key is let go, and
/// sends a held key over and over. So a key counts as down until it has been quiet for a moment.
class Keyboard {
public:
    /// Longer than the gap between repeats, and shorter than the gap in a double tap.
    static constexpr Duration quiet_time = 110ms;

    void handle(Keystroke stroke, App& app, TimePoint now);

    /// Lets go of the key that is down, if its time has come.
    void advance(App& app, TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const { return release_at_; }

private:
    void release(App& app, TimePoint now);

    Key down_ = Key::none;
    std::optional<TimePoint> release_at_;
};

}  // namespace serpiente::terminal
