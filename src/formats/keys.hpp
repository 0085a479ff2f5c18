#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente {

/// A place on the keyboard, by its USB usage number, or a gamepad button. The letters name places
/// on a US keyboard: `w` is the key above `s`, whatever the player's layout prints on it.
enum class Key : std::uint16_t {
    none = 0,
    a = 4,
    d = 7,
    i = 12,
    j = 13,
    k = 14,
    l = 15,
    m = 16,
    p = 19,
    r = 21,
    s = 22,
    w = 26,
    x = 27,
    z = 29,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    f11 = 68,
    home = 74,
    page_up = 75,
    end = 77,
    page_down = 78,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_enter = 88,
    keypad_4 = 92,
    keypad_5 = 93,
    keypad_6 = 94,
    keypad_8 = 96,

    pad_up = 512,
    pad_right,
    pad_down,
    pad_left,
    pad_a,
    pad_b,
    pad_x,
    pad_start,
    pad_left_shoulder,
    pad_right_shoulder,
    pad_y,
};

constexpr bool is_pad_button(Key key) { return key >= Key::pad_up; }

/// Whether a player may bind this key to an action. The keys that menus need are reserved.
bool can_bind(Key key);

/// What the settings file calls a key, such as `W` or `PageUp`; empty if it has no name.
std::string key_name(Key key);

/// Reads a key's name, in any letter case.
std::optional<Key> parse_key(std::string_view name);

}  // namespace serpiente
