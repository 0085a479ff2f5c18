#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Small, flat TOML files that people edit. toml++ compiles slowly, so only toml.cpp includes it.

namespace serpiente {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20U;

/// `monostate` stands for any other kind of value.
using TomlValue =
    std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

struct TomlEntry {
    std::string key;  ///< In lower case.
    TomlValue value;  ///< `monostate` too if the line is not TOML.
    int line = 0;
    int last_line = 0;
    int end_column = 0;  ///< How many characters of the last line come before any comment.
};

/// The entries in the order of the file. A mistyped line, or a [heading], loses only its own value.
/// Throws Error if the text is too long, or too broken to be a file that someone mistyped.
std::vector<TomlEntry> parse_toml(std::string_view text, std::string_view source);

/// The text with `key` set to `value`, and every other line and comment as it was.
std::string with_toml_value(std::string_view text, std::string_view key, const TomlValue& value);

}  // namespace serpiente
