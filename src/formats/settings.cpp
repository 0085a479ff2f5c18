#include "formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/rules.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace serpiente {
namespace {

using Texts = std::vector<std::string>;

/// One line of the file, tied to its place in a Settings.
struct Field {
    std::string key;
    std::string advice;
    TomlValue value;
    std::function<bool(const TomlValue&)> set;  ///< False, changing nothing, for a bad value.
};

template <typename Type>
Field field(std::string key, std::string advice, Type value, auto set) {
    return {std::move(key), std::move(advice), std::move(value), [set](const TomlValue& given) {
                const auto* typed = std::get_if<Type>(&given);
                return typed != nullptr && set(*typed);
            }};
}

Field flag(const char* key, bool& place) {
    return field(key, "true or false", place, [&place](bool value) {
        place = value;
        return true;
    });
}

Field number(const char* key, int& place, int most) {
    return field(key, fmt::format("a whole number from 0 to {}", most), std::int64_t{place},
                 [&place, most](std::int64_t value) {
                     if (value < 0 || value > most) return false;
                     place = static_cast<int>(value);
                     return true;
                 });
}

/// A number for which 0 means "as the rule set says".
Field number(const char* key, std::optional<int>& place, int most) {
    return field(key, fmt::format("a whole number from 1 to {}, or 0 for the usual", most),
                 std::int64_t{place.value_or(0)}, [&place, most](std::int64_t value) {
                     if (value < 0 || value > most) return false;
                     place = value == 0 ? std::nullopt : std::optional(static_cast<int>(value));
                     return true;
                 });
}

Field text(const char* key, std::string& place, std::size_t longest = 400) {
    return field(key, fmt::format("up to {} characters in quotes", longest), place,
                 [&place, longest](const std::string& value) {
                     if (count_characters(value) > longest) return false;
                     place = printable(trim(value));
                     return true;
                 });
}

Field word(const char* key, std::string& place, std::string_view words) {
    return field(key, fmt::format("one of these, in quotes: {}", words), place,
                 [&place, words](const std::string& value) {
                     const std::string lower = lower_case(trim(value));
                     if (std::ranges::count(split(words, ' '), lower) == 0) return false;
                     place = lower;
                     return true;
                 });
}

Field size(const char* key, std::optional<Point>& place) {
    return field(key, R"("auto", or a size from "4x4" to "510x510")",
                 place ? fmt::format("{}x{}", place->x, place->y) : "auto",
                 [&place](const std::string& value) {
                     const auto parsed = parse_field_size(value);
                     if (!parsed && lower_case(value) != "auto") return false;
                     place = parsed;
                     return true;
                 });
}

Key bindable(std::string_view name) {
    const Key key = parse_key(name).value_or(Key::none);
    return can_bind(key) ? key : Key::none;
}

Field key(const char* name, Bindings& keys, Key& place) {
    return field(name, R"(a key's name in quotes, such as "P")", key_name(place),
                 [&](const std::string& value) {
                     if (bindable(value) == Key::none) return false;
                     keys.bind(place, bindable(value));
                     return true;
                 });
}

Field steering(std::size_t set, Bindings& keys) {
    auto& places = keys.steering.at(set);
    Texts names;
    for (const Key place : places) names.push_back(key_name(place));
    return field(fmt::format("keys_{}", set + 1),
                 R"(four keys for up, right, down and left, such as ["W", "D", "S", "A"])", names,
                 [&](const Texts& values) {
                     const auto is_bad = [&](const std::string& value) {
                         const Key given = bindable(value);
                         return given == Key::none ||
                                std::ranges::count(values, given, bindable) > 1;
                     };
                     if (values.size() != 4 || std::ranges::any_of(values, is_bad)) return false;
                     for (std::size_t i = 0; i < 4; ++i)
                         keys.bind(places.at(i), bindable(values[i]));
                     return true;
                 });
}

std::vector<Field> fields_of(Settings& s) {
    return {
        text("theme", s.theme),
        word("language", s.language, "auto en es"),
        text("name", s.name, max_name_length),
        number("volume", s.volume, 100),
        flag("mute", s.mute),
        flag("reduced_motion", s.reduced_motion),
        flag("turn_queue", s.turn_queue),
        flag("crash_grace", s.crash_grace),
        flag("fullscreen", s.fullscreen),
        flag("fixed_size", s.fixed_size),
        steering(0, s.keys),
        steering(1, s.keys),
        steering(2, s.keys),
        steering(3, s.keys),
        key("key_pause", s.keys, s.keys.pause),
        key("key_mute", s.keys, s.keys.mute),
        key("key_rewind", s.keys, s.keys.rewind),
        word("game_rules", s.game.rules, "classic xsnake pure"),
        text("game_maze", s.game.maze),
        size("game_size", s.game.size),
        flag("game_wrap", s.game.wrap),
        number("game_speed", s.game.speed, max_speed),
        number("game_foods", s.game.foods, max_foods),
    };
}

}  // namespace

void Bindings::bind(Key& slot, Key key) {
    const Key old = slot;
    for (auto& set : steering) std::ranges::replace(set, key, old);
    for (Key* other : {&pause, &mute, &rewind}) {
        if (*other == key) *other = old;
    }
    slot = key;
}

ParsedSettings parse_settings(std::string_view bytes, std::string_view source) {
    ParsedSettings parsed;
    const std::vector<Field> fields = fields_of(parsed.settings);
    const std::vector<TomlEntry> entries = parse_toml(decode_text(bytes), source);

    // A later version's file may hold settings that this one has never heard of.
    const bool newer = std::ranges::any_of(entries, [](const TomlEntry& entry) {
        const auto* version = std::get_if<std::int64_t>(&entry.value);
        return entry.key == "version" && version != nullptr && *version > settings_version;
    });
    for (const TomlEntry& entry : entries) {
        const auto known = std::ranges::find(fields, entry.key, &Field::key);
        if (known != fields.end()) {
            if (known->set(entry.value)) continue;
            parsed.slips.push_back({entry.key, entry.line, "write " + known->advice});
        } else if (entry.key != "version" && !newer) {
            parsed.slips.push_back({entry.key, entry.line, "there is no such setting"});
        }
    }
    return parsed;
}

std::string update_settings(std::string_view bytes, const Settings& before, const Settings& after) {
    std::string text = decode_text(bytes);
    const bool fresh = trim(text).empty();
    if (fresh) {
        text = fmt::format("# Serpiente's settings. It keeps your comments.\nversion = {}\n",
                           settings_version);
    }

    Settings defaults;
    Settings old_settings = before;
    Settings new_settings = after;
    const std::vector<Field> default_fields = fields_of(defaults);
    const std::vector<Field> old_fields = fields_of(old_settings);
    for (std::size_t i = 0; const Field& now : fields_of(new_settings)) {
        // One key can displace another that the file does not mention, so all are written together.
        const bool rebound = now.key.starts_with("key") && before.keys != after.keys;
        if (rebound || now.value != old_fields[i].value) {
            text = with_toml_value(text, now.key, now.value);
        } else if (fresh) {
            text = with_toml_value(text, now.key, default_fields[i].value);
        }
        ++i;
    }
    // One more line can take a file past a limit, and then none of it could be read.
    parse_toml(text, "settings.toml");
    return text;
}

}  // namespace serpiente
