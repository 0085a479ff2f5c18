#include "app/ui/input.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace serpiente {
namespace {

struct Control {
    Action action;
    Key key;
    Key button = Key::none;
};

/// What keys do unless the player has bound them. The first row for an action is the one shown.
constexpr std::array controls{
    Control{Action::up, Key::up, Key::pad_up},
    Control{Action::right, Key::right, Key::pad_right},
    Control{Action::down, Key::down, Key::pad_down},
    Control{Action::left, Key::left, Key::pad_left},
    Control{Action::confirm, Key::enter, Key::pad_a},
    Control{Action::confirm, Key::keypad_enter},
    Control{Action::confirm, Key::space},
    Control{Action::back, Key::escape, Key::pad_b},
    Control{Action::secondary, Key::tab, Key::pad_x},
    Control{Action::pause, Key::none, Key::pad_start},
    Control{Action::earlier, Key::page_up, Key::pad_left_shoulder},
    Control{Action::later, Key::page_down, Key::pad_right_shoulder},
    Control{Action::first, Key::home},
    Control{Action::last, Key::end},
    Control{Action::fullscreen, Key::f11},
    Control{Action::xray, Key::none, Key::pad_y},
    Control{Action::restart, Key::none, Key::pad_right_shoulder},  // See `Input::restarts`.
};

}  // namespace

Input interpret(Press press, const Bindings& bindings) {
    const auto as = [&](Action action, int player) {
        return Input{action, player, press.repeat, false, is_pad_button(press.key)};
    };
    if (press.key == Key::none) return {};

    for (int player = 0; const auto& set : bindings.steering) {
        for (std::size_t way = 0; way < set.size(); ++way) {
            if (set.at(way) == press.key) return as(controls.at(way).action, player);
        }
        ++player;
    }
    if (press.key == bindings.pause) return as(Action::pause, 0);
    if (press.key == bindings.mute) return as(Action::mute, 0);
    if (press.key == bindings.rewind) return as(Action::earlier, 0);
    if (press.key == bindings.xray) return as(Action::xray, 0);
    if (press.key == bindings.restart) return as(Action::restart, 0);

    for (const auto& [action, key, button] : controls) {
        if (press.key == key || press.key == button) return as(action, press.pad);
    }
    return {};
}

Input interpret_in_menu(Press press, const Bindings& bindings) {
    Input input = interpret(press, bindings);
    for (const Control& arrow : std::span(controls).first(all_directions.size())) {
        if (press.key == arrow.key) input.action = arrow.action;
    }
    return input;
}

Key key_for(Action action, const Bindings& bindings, bool gamepad) {
    if (!gamepad && action == Action::pause) return bindings.pause;
    if (!gamepad && action == Action::mute) return bindings.mute;
    if (!gamepad && action == Action::earlier) return bindings.rewind;
    if (!gamepad && action == Action::xray) return bindings.xray;
    if (!gamepad && action == Action::restart) return bindings.restart;
    const Direction direction = Input{action}.direction();
    if (!gamepad && direction != Direction::none)
        return bindings.steering[0].at(ordinal(direction));

    const auto control = std::ranges::find(controls, action, &Control::action);
    if (control == controls.end()) return Key::none;
    return gamepad ? control->button : control->key;
}

}  // namespace serpiente
