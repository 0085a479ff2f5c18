#include "formats/theme_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace serpiente {
namespace {

/// One line of a `theme.toml`. Each way of reading it throws Error if it has another kind of value.
class ThemeLine {
public:
    ThemeLine(const TomlEntry& entry, std::string_view source) : entry_(&entry), source_(source) {}

    [[noreturn]] void refuse(const std::string& advice) const {
        const std::string key = in_quotes(entry_->key);
        throw Error(located(
            source_, entry_->line,
            Message(key + ' ' + advice)
                .or_summary(translatable("{} is unknown, or its value is not valid", key))));
    }

    [[nodiscard]] std::int64_t version() const {
        const auto* version = std::get_if<std::int64_t>(&entry_->value);
        if (version == nullptr || *version < 1)
            refuse("needs a whole number, 1 or 2, with no quotes");
        if (*version > theme_version) {
            refuse(fmt::format("is {}, from a newer Serpiente; this one reads version {}", *version,
                               theme_version));
        }
        return *version;
    }

    [[nodiscard]] std::string text() const {
        const auto* value = std::get_if<std::string>(&entry_->value);
        if (value == nullptr) refuse(R"(needs text in quotes: key = "text")");
        return printable(trim(*value));
    }

    [[nodiscard]] std::string file_name() const {
        std::string name = text();
        if (name.empty() || name.find_first_of("/\\:") != std::string::npos)
            refuse("needs the name of an image in the theme's own folder, not a path");
        return name;
    }

    [[nodiscard]] std::uint32_t color() const {
        const std::string value = text();
        const bool is_hex_form = value.size() == 7 && value.starts_with('#');
        const auto rgb =
            is_hex_form ? parse_number<std::uint32_t>(value.substr(1), 16) : std::nullopt;
        if (!rgb) refuse(R"(needs a colour such as "#1f2333")");
        return *rgb;
    }

    [[nodiscard]] PanelStyle panel() const {
        const std::string value = lower_case(text());
        if (value != "icons" && value != "strip") refuse(R"(needs "icons" or "strip")");
        return value == "strip" ? PanelStyle::strip : PanelStyle::icons;
    }

private:
    const TomlEntry* entry_;
    std::string_view source_;
};

std::optional<SpriteFile> sprite_file_of(std::string_view key) {
    const auto found = std::ranges::find(sprite_file_keys, key);
    if (found == sprite_file_keys.end()) return std::nullopt;
    return static_cast<SpriteFile>(found - sprite_file_keys.begin());
}

}  // namespace

ThemeFile parse_theme_file(std::string_view bytes, std::string_view source) {
    const std::vector<TomlEntry> entries = parse_toml(decode_text(bytes), source);
    std::int64_t version = 1;
    for (const TomlEntry& entry : entries) {
        if (entry.key == "version") version = ThemeLine(entry, source).version();
    }

    ThemeFile theme;
    for (const TomlEntry& entry : entries) {
        const ThemeLine line(entry, source);
        const auto sprite = sprite_file_of(entry.key);
        if (entry.key == "version") continue;
        if (entry.key == "name") {
            theme.name = line.text();
        } else if (entry.key == "sheet") {
            theme.sheet = line.file_name();
        } else if (entry.key == "background") {
            theme.background = line.color();
        } else if (entry.key == "text") {
            theme.text = line.color();
        } else if (entry.key == "accent") {
            theme.accent = line.color();
        } else if (std::holds_alternative<std::monostate>(entry.value)) {
            line.refuse("is not understood; write key = \"text\", or start a comment with #");
        } else if (version == 1) {  // It allows any other key, so those of version 2 mean nothing.
            theme.has_ignored_sprites |= sprite.has_value();
        } else if (sprite) {
            theme.sprites[*sprite] = line.file_name();
        } else if (entry.key == "panel") {
            theme.panel = line.panel();
        } else {
            line.refuse(fmt::format(
                "is not a key of a theme; use name, sheet, {}, panel, background, text or accent",
                fmt::join(sprite_file_keys, ", ")));
        }
    }
    if (theme.sheet.empty() && theme.sprites.empty()) theme.sheet = "sheet.png";
    return theme;
}

}  // namespace serpiente
