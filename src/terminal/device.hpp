#pragma once

#include <optional>
#include <variant>

#include "play/time.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/signals.hpp"
#include "terminal/surface.hpp"

struct screen;  // ncurses's own.

namespace serpiente::terminal {

struct FocusLost {};

/// The terminal itself, through ncurses. It is put back as it was when this is destroyed, and
/// also if the program crashes.
class Device {
public:
    /// Throws Error if the terminal cannot show the game.
    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] Abilities abilities() const { return abilities_; }
    [[nodiscard]] static Point size();

    /// Sends what differs from the last picture.
    void show(Surface surface);

    /// Asks the terminal to put text on the clipboard. Not all will. Returns whether it could ask.
    [[nodiscard]] bool copy(std::string_view text) const;

    /// The next thing that the player has done, if any.
    std::optional<std::variant<Keystroke, FocusLost>> read();

    /// Returns when there is input or a signal, or after `time`. False if the terminal has gone.
    static bool wait(std::optional<Duration> time);

    /// Whether the shell has given the terminal to another job.
    static bool in_background();

    /// Hands the terminal back to the shell, until `enter`.
    void leave() const;

    /// Takes the terminal, at its present size, and forgets what was on it.
    void enter();

private:
    Signals signals_;
    Abilities abilities_;
    ::screen* screen_ = nullptr;
    bool is_xterm_like_ = false;  // Whether xterm's control sequences are safe to send.
    std::optional<Surface> shown_;
};

}  // namespace serpiente::terminal
