#pragma once

#include <SDL.h>

#include <memory>
#include <optional>
#include <vector>

#include "window/pad_input.hpp"

namespace serpiente {

/// Turns gamepads into presses. Left to itself SDL polls them a thousand times a second; here it is
/// sixty, only while the window has the focus, and once a second to notice one being plugged in.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Has SDL look at the hardware, if it is time to. What it finds arrives as events.
    void poll(App& app, Time now);
    [[nodiscard]] Time deadline() const { return next_poll_; }

    /// Drops all that was done since the last poll. The system keeps what is pressed while another
    /// window has the focus, and none of that was meant for this game.
    void forget_presses();

    /// Returns whether the event was a gamepad's.
    bool handle(const SDL_Event& event, App& app, Time now);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{
            nullptr, SDL_GameControllerClose};
        SDL_JoystickID id = -1;
    };

    [[nodiscard]] std::optional<int> slot_of(SDL_JoystickID id) const;
    void attach(int device);
    void move_stick(int slot, App& app, Time now);

    std::vector<Pad> pads_;  // A pad that is plugged in again gets its old place, and so its snake.
    Time next_poll_{};
    PadInput input_;
};

}  // namespace serpiente
