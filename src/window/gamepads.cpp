#include "window/gamepads.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace serpiente {
namespace {

constexpr Time attached_interval = Time(1s) / 60;
constexpr Time search_interval = 1s;
constexpr Time repeat_delay = 400ms;
constexpr Time repeat_interval = 90ms;

// A stick must go further to choose a direction than to keep it, so that it never chatters.
constexpr int push_threshold = 16'000;
constexpr int hold_threshold = 10'000;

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

/// An event tells of one axis only. Going by that, a push up and a little right would first be a
/// push right, so both are read together.
Key stick_direction(SDL_GameController* controller, Key held) {
    const Point stick{SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX),
                      SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY)};
    Key best = Key::none;
    int furthest = 0;
    for (const Direction direction : all_directions) {
        const auto key = static_cast<Key>(static_cast<unsigned>(Key::pad_up) + ordinal(direction));
        const int push = stick.x * offset(direction).x + stick.y * offset(direction).y -
                         (key == held ? hold_threshold : push_threshold);
        if (push > furthest) std::tie(best, furthest) = std::pair(key, push);
    }
    return best;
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

    if (held_.key != Key::none && now >= repeat_at_) {
        repeat_at_ = now + repeat_interval;
        app.press({held_.key, held_.pad, true}, now);
    }
}

void Gamepads::forget_presses() {
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    for (Pad& pad : pads_) pad.stick_key = Key::none;
    held_ = {};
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
                held_ = {};
                app.interrupt(now);
            }
            return true;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto slot = slot_of(event.cbutton.which)) {
                const auto act =
                    event.type == SDL_CONTROLLERBUTTONDOWN ? &Gamepads::press : &Gamepads::release;
                (this->*act)({key_of(event.cbutton.button), *slot}, app, now);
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

void Gamepads::move_stick(int slot, App& app, Time now) {
    Pad& pad = pads_[static_cast<std::size_t>(slot)];
    const Key key = stick_direction(pad.controller.get(), pad.stick_key);
    if (key == pad.stick_key) return;
    release({std::exchange(pad.stick_key, key), slot}, app, now);
    press({key, slot}, app, now);
}

void Gamepads::press(Press press, App& app, Time now) {
    if (press.key == Key::none) return;
    held_ = press;
    repeat_at_ = now + repeat_delay;
    app.press(press, now);
}

void Gamepads::release(Press press, App& app, Time now) {
    if (press.key == Key::none) return;
    if (press.key == held_.key && press.pad == held_.pad) held_ = {};
    app.release(press, now);
}

}  // namespace serpiente
