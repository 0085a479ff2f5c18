#pragma once

#include <SDL.h>

#include <memory>
#include <optional>
#include <vector>

#include "frontend/gamepad_input.hpp"
#include "window/device_watcher.hpp"

namespace serpiente {

/// Turns gamepads into presses. Left to itself SDL polls them a thousand times a second; here it is
/// sixty, only while the window has the focus. With none attached, it looks for one when the system
/// tells of a new device, or once a second if the system cannot.
class Gamepads {
public:
    /// `devices` is as for DeviceWatcher.
    explicit Gamepads(App& app, const std::filesystem::path& devices = "/dev");
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Has SDL look at the hardware, if it is time to. What it finds arrives as events.
    void poll(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// Drops all that was done since the last poll. The system keeps what is pressed while another
    /// window has the focus, and none of that was meant for this game.
    void forget_presses();

    /// Returns whether the event was a gamepad's.
    bool handle(const SDL_Event& event, TimePoint now);

private:
    using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    [[nodiscard]] std::optional<int> slot_of(SDL_JoystickID id) const;
    [[nodiscard]] bool any_attached() const;
    void attach(int device);

    App* app_;
    // An unplugged pad leaves a null. If it is plugged in again it gets that slot, and so its
    // snake.
    std::vector<Pad> pads_;
    TimePoint next_poll_;
    TimePoint search_until_;  // A while after the last new device.
    GamepadInput input_{*app_};
    DeviceWatcher watcher_;
};

}  // namespace serpiente
