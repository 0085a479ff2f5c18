#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente {

inline constexpr int theme_version = 1;

/// What a sprite theme's `theme.toml` says. Colours are 0xRRGGBB.
struct ThemeFile {
    std::string name;
    std::string sheet = "sheet.png";  ///< A file beside `theme.toml`, never a path.
    std::optional<std::uint32_t> background;
    std::optional<std::uint32_t> text;
    std::optional<std::uint32_t> accent;
};

/// Throws Error, naming `source`, the line and the cause.
ThemeFile parse_theme_file(std::string_view bytes, std::string_view source);

}  // namespace serpiente
