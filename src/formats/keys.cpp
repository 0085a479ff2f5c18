#include "formats/keys.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "formats/text.hpp"

namespace serpiente {
namespace {

/// The names of keys with consecutive USB usage numbers.
struct KeyRange {
    int first;
    std::string_view names;
};

constexpr std::array key_ranges{
    KeyRange{4, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    KeyRange{40,
             "Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash"},
    KeyRange{50, "Hash Semicolon Apostrophe Grave Comma Period Slash CapsLock"},
    KeyRange{58, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause"},
    KeyRange{73, "Insert Home PageUp Delete End PageDown Right Left Down Up NumLock"},
    KeyRange{84, "KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter Keypad1 Keypad2"},
    KeyRange{91,
             "Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad0 KeypadPeriod Less"},
    KeyRange{224, "LeftCtrl LeftShift LeftAlt"},
    KeyRange{228, "RightCtrl RightShift RightAlt"},
};

const std::map<Key, std::string_view>& key_names() {
    static const auto all = [] {
        std::map<Key, std::string_view> found;
        for (auto [usage, names] : key_ranges) {
            for (const auto name : split(names, ' ')) found[static_cast<Key>(usage++)] = name;
        }
        return found;
    }();
    return all;
}

}  // namespace

bool can_bind(Key key) {
    using enum Key;
    constexpr std::array reserved{enter, keypad_enter, escape, tab, f11};
    return !key_name(key).empty() && std::ranges::count(reserved, key) == 0;
}

std::string key_name(Key key) {
    return key_names().contains(key) ? std::string(key_names().at(key)) : "";
}

std::optional<Key> parse_key(std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    for (const auto& [key, known] : key_names()) {
        if (known.size() == wanted.size() && lower_case(known) == wanted) return key;
    }
    return std::nullopt;
}

}  // namespace serpiente
