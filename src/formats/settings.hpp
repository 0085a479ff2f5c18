#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/game_choice.hpp"
#include "formats/keys.hpp"
#include "formats/snake_style.hpp"
#include "formats/touch_steering.hpp"

namespace serpiente {

inline constexpr int settings_version = 1;
inline constexpr int key_sets = 4;
inline constexpr std::size_t max_name_length = 20;

/// The keys that the player can change.
struct Bindings {
    /// One set for each player, in the order up, right, down, left. A lone player may use any.
    std::array<std::array<Key, 4>, key_sets> steering{{
        {Key::up, Key::right, Key::down, Key::left},
        {Key::w, Key::d, Key::s, Key::a},
        {Key::i, Key::l, Key::k, Key::j},
        {Key::keypad_8, Key::keypad_6, Key::keypad_5, Key::keypad_4},
    }};
    Key pause = Key::p;
    Key mute = Key::m;
    Key rewind = Key::backspace;
    Key xray = Key::x;
    Key restart = Key::r;

    /// Puts `key` in `slot`, one of the members above. If it was in another, the two keys swap.
    void bind(Key& slot, Key key);

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

/// What `settings.toml` holds.
struct Settings {
    std::string theme = "garden";
    std::string language = "auto";
    std::string name;  ///< For high scores; empty for the user's login name.
    int volume = 70;
    int music_volume = 50;
    bool mute = false;
    bool reduced_motion = false;
    bool turn_queue = true;  ///< Otherwise only the last key before a step counts.
    bool crash_grace = true;
    bool fullscreen = false;
    bool fixed_size = false;
    bool sprint_ghost = false;  ///< Whether the best game's ghost runs in a sprint.
    TouchSteering touch = TouchSteering::swipes;
    bool vibration = true;
    std::string site;  ///< The address that the desktop's links begin with, if there is one.
    SnakeStyle style;
    Bindings keys;
    GameChoice game;  ///< The last game chosen in the menu.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A line of the settings file that could not be used.
struct SettingError {
    std::string key;
    int line = 0;
    std::string advice;  ///< What to write instead.
};

struct ParsedSettings {
    Settings settings;
    std::vector<SettingError> errors;
};

/// Reads `settings.toml`. Throws Error only if the file as a whole is damaged. If `languages`
/// are given, the setting `language` must find one of them.
ParsedSettings parse_settings(std::string_view bytes, std::string_view source,
                              std::span<const std::string> languages = {});

/// The file with the settings that differ between `before` and `after` rewritten, and all else
/// kept. An empty file becomes a complete one.
std::string update_settings(std::string_view bytes, Settings before, Settings after);

}  // namespace serpiente
