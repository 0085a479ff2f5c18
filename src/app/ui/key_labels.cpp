#include "app/ui/key_labels.hpp"

#include <utility>

namespace serpiente {

std::string KeyLabels::label(Key key) const {
    switch (key) {
        using enum Key;
            // clang-format off
        case up: case pad_up: return "↑";
        case right: case pad_right: return "→";
        case down: case pad_down: return "↓";
        case left: case pad_left: return "←";
        case enter: return tr("Enter");
        case escape: return "Esc";
        case space: return tr("Space");
        case backspace: return tr("Backspace");
        case page_up: return tr("PgUp");
        case page_down: return tr("PgDn");
        case pad_a: return "A";
        case pad_b: return "B";
        case pad_x: return "X";
        case pad_y: return "Y";
        case pad_start: return "Start";
        case pad_left_shoulder: return "LB";
        case pad_right_shoulder: return "RB";
        default: break;
            // clang-format on
    }
    const std::string name = key_name(key);
    if (name.starts_with("Keypad")) return "Num " + name.substr(6);
    const std::string printed = platform_->key_label(key);
    return printed.empty() ? name : printed;
}

Hint KeyLabels::hint(std::initializer_list<Action> actions, std::string text) const {
    Hint result{.label = std::move(text)};
    for (const Action action : actions) {
        if (action == Action::fullscreen && !platform_->can_fill_screen) continue;
        const Key key = key_for(action, *bindings_, gamepad_in_use);
        if (key != Key::none) result.keys.push_back({label(key), action});
    }
    return result;
}

Hint KeyLabels::steering_keys(int set, std::string text) const {
    using enum Action;
    Hint result{.label = std::move(text)};
    const auto& keys = bindings_->steering.at(static_cast<std::size_t>(set));
    for (const Action way : {up, left, down, right}) {
        result.keys.push_back({label(keys.at(ordinal(Input{way}.direction()))), way});
    }
    return result;
}

std::string KeyLabels::control_label(int control) const {
    if (control >= key_sets) return tr("Gamepad {}", control - key_sets + 1);
    std::string text;
    for (const KeyCap& key : steering_keys(control, "").keys) {
        text += text.empty() ? key.text : ' ' + key.text;
    }
    return text;
}

void KeyLabels::show_menu_arrows(std::vector<Hint>& hints) const {
    if (gamepad_in_use) return;
    const auto is_lost = [this](const KeyCap& cap) {
        const Press press{key_for(cap.action, *bindings_, false)};
        return Input{cap.action}.direction() == Direction::none &&
               interpret_in_menu(press, *bindings_).direction() != Direction::none;
    };
    for (Hint& hint : hints) {
        std::erase_if(hint.keys, is_lost);
        for (KeyCap& cap : hint.keys) {
            if (Input{cap.action}.direction() != Direction::none)
                cap.text = label(key_for(cap.action, {}, false));
        }
    }
}

std::vector<Hint> KeyLabels::menu_hints(std::string confirm) const {
    return {hint({Action::up, Action::down}, tr("Choose")),
            hint({Action::confirm}, std::move(confirm)), hint({Action::back}, tr("Back"))};
}

std::vector<Hint> KeyLabels::form_hints(std::string confirm) const {
    std::vector<Hint> hints = menu_hints(std::move(confirm));
    hints.insert(hints.begin() + 1, hint({Action::left, Action::right}, tr("Change")));
    return hints;
}

}  // namespace serpiente
