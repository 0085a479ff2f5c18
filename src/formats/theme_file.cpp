#include "formats/theme_file.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace serpiente {

ThemeFile parse_theme_file(std::string_view bytes, std::string_view source) {
    ThemeFile theme;
    for (const TomlEntry& entry : parse_toml(decode_text(bytes), source)) {
        const auto entry_error = [&](const std::string& advice) {
            return Error(located(source, entry.line, in_quotes(entry.key) + ' ' + advice));
        };
        const auto text = [&] {
            const auto* value = std::get_if<std::string>(&entry.value);
            if (value == nullptr) throw entry_error(R"(needs text in quotes: key = "text")");
            return printable(trim(*value));
        };
        const auto colour = [&] {
            const std::string value = text();
            const bool is_hex_form = value.size() == 7 && value.starts_with('#');
            const auto rgb =
                is_hex_form ? parse_number<std::uint32_t>(value.substr(1), 16) : std::nullopt;
            if (!rgb) throw entry_error(R"(needs a colour such as "#1f2333")");
            return rgb;
        };

        if (entry.key == "version") {
            const auto* version = std::get_if<std::int64_t>(&entry.value);
            if (version == nullptr || *version < 1)
                throw entry_error("needs a whole number: version = 1");
            if (*version > theme_version) {
                throw entry_error(
                    fmt::format("is {}, from a newer Serpiente; this one reads version {}",
                                *version, theme_version));
            }
        } else if (entry.key == "name") {
            theme.name = text();
        } else if (entry.key == "sheet") {
            theme.sheet = text();
            if (theme.sheet.find_first_of("/\\:") != std::string::npos) {
                throw entry_error(
                    "needs the name of an image in the theme's own folder, not a path");
            }
        } else if (entry.key == "background") {
            theme.background = colour();
        } else if (entry.key == "text") {
            theme.text = colour();
        } else if (entry.key == "accent") {
            theme.accent = colour();
        } else if (std::holds_alternative<std::monostate>(entry.value)) {
            throw entry_error("is not understood; write key = \"text\", or start a comment with #");
        }
    }
    return theme;
}

}  // namespace serpiente
