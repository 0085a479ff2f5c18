#include "formats/keys.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/text.hpp"

namespace serpiente {
namespace {

/// Keys with consecutive usage numbers. The runs are in rising order.
struct Run {
    int first;
    std::string_view names;
};

constexpr std::array runs{
    Run{4, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    Run{40, "Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash"},
    Run{50, "Hash Semicolon Apostrophe Grave Comma Period Slash CapsLock"},
    Run{58, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause"},
    Run{73, "Insert Home PageUp Delete End PageDown Right Left Down Up NumLock"},
    Run{84, "KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter Keypad1 Keypad2"},
    Run{91, "Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad0 KeypadPeriod Less"},
    Run{224, "LeftCtrl LeftShift LeftAlt"},
    Run{228, "RightCtrl RightShift RightAlt"},
};

struct NamedKey {
    Key key;
    std::string_view name;
    std::string lower_name;
};

const std::vector<NamedKey>& named_keys() {
    static const auto keys = [] {
        std::vector<NamedKey> all;
        for (auto [usage, names] : runs) {
            for (const std::string_view name : split(names, ' ')) {
                all.push_back({static_cast<Key>(usage++), name, lower_case(name)});
            }
        }
        return all;
    }();
    return keys;
}

}  // namespace

bool can_bind(Key key) {
    using enum Key;
    constexpr std::array reserved{enter, keypad_enter, escape, tab, f11};
    return !key_name(key).empty() && std::ranges::count(reserved, key) == 0;
}

std::string key_name(Key key) {
    const auto found = std::ranges::lower_bound(named_keys(), key, {}, &NamedKey::key);
    return found != named_keys().end() && found->key == key ? std::string(found->name) : "";
}

std::optional<Key> parse_key(std::string_view name) {
    const auto found =
        std::ranges::find(named_keys(), lower_case(trim(name)), &NamedKey::lower_name);
    return found == named_keys().end() ? std::nullopt : std::optional(found->key);
}

}  // namespace serpiente
