#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente {

inline constexpr int theme_version = 2;

/// The sprites that may have a file to themselves.
enum class SpriteFile : std::uint8_t { floor, wall, snake, head, food };

/// The key in `theme.toml` of each SpriteFile, in the same order.
inline constexpr std::array<std::string_view, 5> sprite_file_keys{"floor", "wall", "snake", "head",
                                                                  "food"};

/// The score panel: icons and digits above the board, or a strip of words under it.
enum class PanelStyle : std::uint8_t { icons, strip };

/// What a sprite theme's `theme.toml` says. Files are beside it, and are never paths. Colours are
/// 0xRRGGBB.
struct ThemeFile {
    std::string name;
    std::string sheet;  ///< Empty only if there are sprite files.
    std::map<SpriteFile, std::string> sprites;
    bool has_ignored_sprites = false;  ///< Whether it names some, in a version that has none.
    PanelStyle panel = PanelStyle::icons;
    std::optional<std::uint32_t> background;
    std::optional<std::uint32_t> text;
    std::optional<std::uint32_t> accent;
};

/// Throws Error, naming `source`, the line and the cause.
ThemeFile parse_theme_file(std::string_view bytes, std::string_view source);

}  // namespace serpiente
