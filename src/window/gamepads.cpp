#include "window/gamepads.hpp"

#include <algorithm>
#include <utility>

#include "window/own_event.hpp"

namespace serpiente {
namespace {

constexpr Duration attached_interval = Duration(1s) / 60;
constexpr Duration search_interval = 1s;

// SDL learns of a device only once the system has set it up, and at worst looks every 3 seconds.
constexpr Duration new_device_time = 4s;
constexpr Duration new_device_interval = 100ms;

Key key_of(int button) {
    switch (button) {
            // clang-format off
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::pad_up;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::pad_right;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::pad_down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::pad_left;
        case SDL_CONTROLLER_BUTTON_A: return Key::pad_a;
        case SDL_CONTROLLER_BUTTON_B: return Key::pad_b;
        case SDL_CONTROLLER_BUTTON_X: return Key::pad_x;
        case SDL_CONTROLLER_BUTTON_Y: return Key::pad_y;
        case SDL_CONTROLLER_BUTTON_START: return Key::pad_start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Key::pad_left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Key::pad_right_shoulder;
        default: return Key::none;
            // clang-format on
    }
}

/// From -1 to 1.
double read_axis(SDL_JoystickID pad, SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(SDL_GameControllerFromInstanceID(pad), axis) /
           double{SDL_JOYSTICK_AXIS_MAX};
}

}  // namespace

Gamepads::Gamepads(App& app, const std::filesystem::path& devices)
    : app_(&app), watcher_(devices, [] { push_event(OwnEvent::new_device); }) {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
#ifdef _WIN32
    // This keeps XInput loaded when SDL lets go of it. Wine 8's has a thread that may still be
    // running then, and would crash the program as it ends.
    SDL_LoadObject("xinput1_4.dll");
#endif
}

Gamepads::~Gamepads() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll(TimePoint now) {
    if (now < next_poll_) return;
    SDL_GameControllerUpdate();
    const Duration unattached_interval =
        now < search_until_ ? new_device_interval : search_interval;
    next_poll_ = now + (any_attached() ? attached_interval : unattached_interval);
    input_.advance(now);
}

std::optional<TimePoint> Gamepads::deadline() const {
    const bool must_look = any_attached() || !watcher_.is_watching() || next_poll_ < search_until_;
    return must_look ? std::optional(next_poll_) : std::nullopt;
}

void Gamepads::forget_presses() {
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    input_.forget();
}

bool Gamepads::handle(const SDL_Event& event, TimePoint now) {
    if (event.type == type_of(OwnEvent::new_device)) {
        next_poll_ = now;
        search_until_ = now + new_device_time;
        return true;
    }
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            attach(event.cdevice.which);
            next_poll_ = now;
            return true;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const auto slot = slot_of(event.cdevice.which)) {
                pads_[static_cast<std::size_t>(*slot)].reset();
                input_.forget();
                app_->interrupt(now);
            }
            return true;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto slot = slot_of(event.cbutton.which)) {
                input_.use_button({key_of(event.cbutton.button), *slot},
                                  event.type == SDL_CONTROLLERBUTTONDOWN, now);
            }
            return true;
        case SDL_CONTROLLERAXISMOTION:
            // The event tells of one axis only, so both are read afresh.
            if (const auto slot = slot_of(event.caxis.which)) {
                input_.move_stick(*slot, read_axis(event.caxis.which, SDL_CONTROLLER_AXIS_LEFTX),
                                  read_axis(event.caxis.which, SDL_CONTROLLER_AXIS_LEFTY), now);
            }
            return true;
        default:
            return false;
    }
}

std::optional<int> Gamepads::slot_of(SDL_JoystickID id) const {
    const SDL_GameController* wanted = SDL_GameControllerFromInstanceID(id);
    const auto pad =
        std::ranges::find_if(pads_, [&](const Pad& one) { return one.get() == wanted; });
    if (wanted == nullptr || pad == pads_.end()) return std::nullopt;
    return static_cast<int>(pad - pads_.begin());
}

bool Gamepads::any_attached() const {
    return std::ranges::any_of(pads_, [](const Pad& pad) { return pad != nullptr; });
}

void Gamepads::attach(int device) {
    if (slot_of(SDL_JoystickGetDeviceInstanceID(device))) return;
    Pad pad(SDL_GameControllerOpen(device), SDL_GameControllerClose);
    if (!pad) return;
    const auto vacant = std::ranges::find_if(pads_, std::logical_not());
    if (vacant == pads_.end()) return pads_.push_back(std::move(pad));
    *vacant = std::move(pad);
}

}  // namespace serpiente
