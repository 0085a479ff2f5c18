#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/theme_file.hpp"
#include "store/folders.hpp"

namespace serpiente {

/// The first is the default.
inline constexpr std::array<std::string_view, 6> built_in_themes{"garden", "night",    "pixel",
                                                                 "lcd",    "contrast", "xsnake"};

/// The built-in themes, then the folders in the user's themes folder that hold a `theme.toml`.
std::vector<std::string> list_themes(const Folders& folders);

/// Whether the user has a theme of this name, or at this path.
bool has_user_theme(const std::string& name_or_path, const Folders& folders);

/// An image file's bytes, and what to call it in messages.
struct PictureFile {
    std::string source;
    std::string bytes;
};

/// The files of a theme that has a `theme.toml`.
struct ThemeFiles {
    ThemeFile manifest;
    std::optional<PictureFile> sheet;
    std::map<SpriteFile, PictureFile> sprites;
};

/// A user's theme by its name or its path. Throws Error if it cannot be read.
ThemeFiles read_user_theme(const std::string& name_or_path, const Folders& folders);

/// The one built-in theme that is made in the same way as a user's.
ThemeFiles read_xsnake_theme();

/// The name that a user's theme gives itself, or failing that the one that it was asked for by.
std::string theme_title(const std::string& name_or_path, const Folders& folders);

/// Writes a copy of `pixel` or `xsnake` to start from, with a commented `theme.toml`, and returns
/// the names of its pictures. Throws Error rather than replace a file.
std::vector<std::string> export_theme(const Path& folder, std::string_view from = "pixel");

}  // namespace serpiente
