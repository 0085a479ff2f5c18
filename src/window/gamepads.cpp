#include "window/gamepads.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {
namespace {

constexpr Time attached_interval = Time(1s) / 60;
constexpr Time search_interval = 1s;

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
        case SDL_CONTROLLER_BUTTON_START: return Key::pad_start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Key::pad_left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Key::pad_right_shoulder;
        default: return Key::none;
            // clang-format on
    }
}

}  // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll(App& app, Time now) {
    if (now < next_poll_) return;
    SDL_GameControllerUpdate();
    const bool attached = std::ranges::any_of(pads_, [](const Pad& pad) { return pad.id >= 0; });
    next_poll_ = now + (attached ? attached_interval : search_interval);
    input_.advance(app, now);
}

void Gamepads::forget_presses() {
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    input_.forget();
}

bool Gamepads::handle(const SDL_Event& event, App& app, Time now) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            attach(event.cdevice.which);
            next_poll_ = now;
            return true;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const auto slot = slot_of(event.cdevice.which)) {
                pads_[static_cast<std::size_t>(*slot)] = {};
                input_.forget();
                app.interrupt(now);
            }
            return true;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto slot = slot_of(event.cbutton.which)) {
                input_.use_button({key_of(event.cbutton.button), *slot},
                                  event.type == SDL_CONTROLLERBUTTONDOWN, app, now);
            }
            return true;
        case SDL_CONTROLLERAXISMOTION:
            if (const auto slot = slot_of(event.caxis.which)) move_stick(*slot, app, now);
            return true;
        default:
            return false;
    }
}

std::optional<int> Gamepads::slot_of(SDL_JoystickID id) const {
    const auto pad = std::ranges::find(pads_, id, &Pad::id);
    if (pad == pads_.end()) return std::nullopt;
    return static_cast<int>(pad - pads_.begin());
}

void Gamepads::attach(int device) {
    Pad pad;
    pad.id = SDL_JoystickGetDeviceInstanceID(device);
    if (slot_of(pad.id)) return;
    pad.controller.reset(SDL_GameControllerOpen(device));
    if (!pad.controller) return;
    const auto vacant = std::ranges::find(pads_, -1, &Pad::id);
    (vacant == pads_.end() ? pads_.emplace_back() : *vacant) = std::move(pad);
}

/// An event tells of one axis only, so both are read afresh.
void Gamepads::move_stick(int slot, App& app, Time now) {
    const auto axis = [&](SDL_GameControllerAxis which) {
        SDL_GameController* controller = pads_[static_cast<std::size_t>(slot)].controller.get();
        return SDL_GameControllerGetAxis(controller, which) / double{SDL_JOYSTICK_AXIS_MAX};
    };
    input_.move_stick(slot, axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY), app,
                      now);
}

}  // namespace serpiente
