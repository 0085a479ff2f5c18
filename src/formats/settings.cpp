#include "formats/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "core/rules.hpp"
#include "formats/language_code.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "formats/twist_list.hpp"

namespace serpiente {
namespace {

using Texts = std::vector<std::string>;

/// One key of the file, and the member of a Settings that it reads and writes.
struct Field {
    std::string key;
    std::string advice;  ///< What a valid value looks like.
    TomlValue value;
    std::function<bool(const TomlValue&)> set;  ///< False, changing nothing, for a bad value.
};

template <typename Type>
Field field(std::string key, std::string advice, Type value, auto set) {
    return {std::move(key), std::move(advice), std::move(value),
            [set = std::move(set)](const TomlValue& given) {
                const auto* typed = std::get_if<Type>(&given);
                return typed != nullptr && set(*typed);
            }};
}

Field flag_field(const char* key, bool& member) {
    return field(key, "true or false", member, [&member](bool value) {
        member = value;
        return true;
    });
}

Field number_field(const char* key, int& member, int most) {
    return field(key, fmt::format("a whole number from 0 to {}", most), std::int64_t{member},
                 [&member, most](std::int64_t value) {
                     if (value < 0 || value > most) return false;
                     member = static_cast<int>(value);
                     return true;
                 });
}

/// A number for which 0 means "as the rule set says".
Field number_field(const char* key, std::optional<int>& member, int most) {
    return field(key, fmt::format("a whole number from 1 to {}, or 0 for the usual", most),
                 std::int64_t{member.value_or(0)}, [&member, most](std::int64_t value) {
                     if (value < 0 || value > most) return false;
                     member = value == 0 ? std::nullopt : std::optional(static_cast<int>(value));
                     return true;
                 });
}

Field text_field(const char* key, std::string& member, std::size_t longest = 400) {
    return field(key, fmt::format("up to {} characters in quotes", longest), member,
                 [&member, longest](const std::string& value) {
                     if (count_characters(value) > longest) return false;
                     member = printable(trim(value));
                     return true;
                 });
}

Field word_field(const char* key, std::string& member, const std::string& words) {
    return field(key, fmt::format("one of these, in quotes: {}", words), member,
                 [&member, words](const std::string& value) {
                     const std::string lower = lower_case(trim(value));
                     if (std::ranges::count(split(words, ' '), lower) == 0) return false;
                     member = lower;
                     return true;
                 });
}

Field language_field(const char* key, std::string& member, std::span<const std::string> codes) {
    return field(key, fmt::format("one of these, in quotes: auto {}", fmt::join(codes, " ")),
                 member, [&member, codes](const std::string& value) {
                     std::optional code = lower_case(printable(trim(value)));
                     if (code != "auto" && !codes.empty()) code = find_language(*code, codes);
                     member = code.value_or(member);
                     return code.has_value();
                 });
}

/// A value of an enum, written as its name.
template <typename Enum>
Field enum_field(const char* key, Enum& member, std::span<const std::string_view> names) {
    return field(key, fmt::format("one of these, in quotes: {}", fmt::join(names, " ")),
                 std::string(names[static_cast<std::size_t>(member)]),
                 [&member, names](const std::string& value) {
                     const auto found = std::ranges::find(names, lower_case(trim(value)));
                     if (found != names.end()) member = static_cast<Enum>(found - names.begin());
                     return found != names.end();
                 });
}

Field size_field(const char* key, std::optional<Point>& member) {
    return field(key, R"("auto", or a size from "4x4" to "510x510")",
                 member ? fmt::format("{}x{}", member->x, member->y) : "auto",
                 [&member](const std::string& value) {
                     const auto parsed = parse_field_size(value);
                     if (!parsed && lower_case(value) != "auto") return false;
                     member = parsed;
                     return true;
                 });
}

Field goal_field(const char* key, int& member) {
    return {
        key, R"(a whole number of apples, "all", or 0 for no goal)",
        member == goal_of_all ? TomlValue(format_goal(member)) : TomlValue(std::int64_t{member}),
        [&member](const TomlValue& given) {
            std::optional<int> goal;
            if (const auto* text = std::get_if<std::string>(&given)) goal = parse_goal(*text);
            if (const auto* number = std::get_if<std::int64_t>(&given))
                goal = *number == 0 ? 0 : parse_goal(std::to_string(*number));
            member = goal.value_or(member);
            return goal.has_value();
        }};
}

Field twists_field(const char* key, TwistSet& member) {
    return field(key, R"(twists that go together, such as "walls,poison", or "" for none)",
                 format_twists(member), [&member](const std::string& value) {
                     try {
                         member = parse_compatible_twists(value);
                         return true;
                     } catch (const Error&) {
                         return false;
                     }
                 });
}

Key bindable_key(std::string_view name) {
    const Key key = parse_key(name).value_or(Key::none);
    return can_bind(key) ? key : Key::none;
}

Field key_field(const char* name, Bindings& keys, Key& member) {
    return field(name, R"(a key's name in quotes, such as "P")", key_name(member),
                 [&](const std::string& value) {
                     if (bindable_key(value) == Key::none) return false;
                     keys.bind(member, bindable_key(value));
                     return true;
                 });
}

Field steering_field(std::size_t set, Bindings& keys) {
    auto& members = keys.steering.at(set);
    Texts names;
    for (const Key member : members) names.push_back(key_name(member));
    return field(fmt::format("keys_{}", set + 1),
                 R"(four keys for up, right, down and left, such as ["W", "D", "S", "A"])", names,
                 [&](const Texts& values) {
                     const auto is_bad = [&](const std::string& value) {
                         const Key given = bindable_key(value);
                         return given == Key::none ||
                                std::ranges::count(values, given, bindable_key) > 1;
                     };
                     if (values.size() != 4 || std::ranges::any_of(values, is_bad)) return false;
                     for (std::size_t i = 0; i < 4; ++i)
                         keys.bind(members.at(i), bindable_key(values[i]));
                     return true;
                 });
}

std::vector<Field> fields_of(Settings& s, std::span<const std::string> languages = {}) {
    return {
        text_field("theme", s.theme),
        language_field("language", s.language, languages),
        text_field("name", s.name, max_name_length),
        number_field("volume", s.volume, 100),
        number_field("music_volume", s.music_volume, 100),
        flag_field("mute", s.mute),
        flag_field("reduced_motion", s.reduced_motion),
        flag_field("turn_queue", s.turn_queue),
        flag_field("crash_grace", s.crash_grace),
        flag_field("fullscreen", s.fullscreen),
        flag_field("fixed_size", s.fixed_size),
        steering_field(0, s.keys),
        steering_field(1, s.keys),
        steering_field(2, s.keys),
        steering_field(3, s.keys),
        key_field("key_pause", s.keys, s.keys.pause),
        key_field("key_mute", s.keys, s.keys.mute),
        key_field("key_rewind", s.keys, s.keys.rewind),
        key_field("key_xray", s.keys, s.keys.xray),
        key_field("key_restart", s.keys, s.keys.restart),
        word_field("game_rules", s.game.rules, rule_set_names(' ')),
        text_field("game_maze", s.game.maze),
        size_field("game_size", s.game.size),
        flag_field("game_wrap", s.game.wrap),
        number_field("game_speed", s.game.speed, max_speed),
        number_field("game_foods", s.game.foods, max_foods),
        goal_field("game_goal", s.game.goal),
        twists_field("game_twists", s.game.twists),
        flag_field("sprint_ghost", s.sprint_ghost),
        enum_field("snake_color", s.style.color, snake_color_names),
        enum_field("snake_pattern", s.style.pattern, snake_pattern_names),
        enum_field("fruit", s.style.fruit, fruit_names),
        enum_field("touch", s.touch, touch_steering_names),
        flag_field("vibration", s.vibration),
        text_field("site", s.site),
    };
}

/// A key that came after the first release, so that a file may have given it to another job.
struct LaterKey {
    std::string_view setting;
    Key Bindings::* member;
};

constexpr std::array later_keys{LaterKey{"key_xray", &Bindings::xray},
                                LaterKey{"key_restart", &Bindings::restart}};

/// `letter` or, if that has a job, the first before it that has none. Z comes before A.
Key free_letter(Key letter, const Bindings& keys) {
    std::vector<Key> taken{keys.pause, keys.mute, keys.rewind, keys.xray, keys.restart};
    for (const auto& set : keys.steering) taken.insert(taken.end(), set.begin(), set.end());
    while (std::ranges::count(taken, letter) != 0)
        letter = letter == Key::a ? Key::z : static_cast<Key>(static_cast<int>(letter) - 1);
    return letter;
}

/// A file that uses a later key's letter, and does not name that key, does not mean to swap them.
void choose_unnamed_keys(const std::vector<TomlEntry>& entries, Bindings& keys) {
    for (const auto& [setting, member] : later_keys) {
        if (std::ranges::count(entries, setting, &TomlEntry::key) == 0) keys.*member = Key::none;
    }
    for (const auto& [setting, member] : later_keys) {
        if (keys.*member == Key::none) keys.*member = free_letter(Bindings().*member, keys);
    }
}

}  // namespace

void Bindings::bind(Key& slot, Key key) {
    const Key old = slot;
    for (auto& set : steering) std::ranges::replace(set, key, old);
    for (Key* other : {&pause, &mute, &rewind, &xray, &restart}) {
        if (*other == key) *other = old;
    }
    slot = key;
}

ParsedSettings parse_settings(std::string_view bytes, std::string_view source,
                              std::span<const std::string> languages) {
    ParsedSettings parsed;
    const std::vector<Field> fields = fields_of(parsed.settings, languages);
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
            parsed.errors.push_back({entry.key, entry.line, "write " + known->advice});
        } else if (entry.key != "version" && !newer) {
            parsed.errors.push_back({entry.key, entry.line, "there is no such setting"});
        }
    }

    // Before there was music, a volume of 0 meant silence.
    if (parsed.settings.volume == 0 &&
        std::ranges::count(entries, std::string_view("music_volume"), &TomlEntry::key) == 0) {
        parsed.settings.music_volume = 0;
    }
    choose_unnamed_keys(entries, parsed.settings.keys);
    return parsed;
}

std::string update_settings(std::string_view bytes, Settings before, Settings after) {
    std::string text = decode_text(bytes);
    const bool is_new_file = trim(text).empty();
    if (is_new_file) {
        text = fmt::format("# Serpiente's settings. It keeps your comments.\nversion = {}\n",
                           settings_version);
    }

    Settings defaults;
    const std::vector<Field> default_fields = fields_of(defaults);
    const std::vector<Field> old_fields = fields_of(before);
    for (std::size_t i = 0; const Field& now : fields_of(after)) {
        // Binding one key can change another binding, so all of them are written together.
        const bool rebound = now.key.starts_with("key") && before.keys != after.keys;
        // With a volume of 0, a file that does not name the music's is read as wholly silent.
        const bool implied = now.key == "music_volume" && before.volume != after.volume &&
                             (before.volume == 0 || after.volume == 0);
        if (rebound || implied || now.value != old_fields[i].value) {
            text = with_toml_value(text, now.key, now.value);
        } else if (is_new_file) {
            text = with_toml_value(text, now.key, default_fields[i].value);
        }
        ++i;
    }
    // One more line can take a file past a limit, and then none of it could be read.
    parse_toml(text, "settings.toml");
    return text;
}

}  // namespace serpiente
