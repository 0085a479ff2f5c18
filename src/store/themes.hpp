#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "formats/theme_file.hpp"
#include "store/folders.hpp"

namespace serpiente {

/// The first is the default.
inline constexpr std::array<std::string_view, 5> built_in_themes{"garden", "night", "pixel", "lcd",
                                                                 "contrast"};

/// The built-in themes, then the folders in the user's themes folder that hold a `theme.toml`.
std::vector<std::string> list_themes(const Folders& folders);

/// The files of a theme that the user has made or installed.
struct UserTheme {
    ThemeFile file;
    Path sheet_path;
    std::string sheet;  ///< The image file's bytes.
};

/// A theme by its name in the user's folder, or by its path. Throws Error if it cannot be read.
UserTheme read_user_theme(const std::string& name_or_path, const Folders& folders);

/// The name that a user's theme gives itself, or failing that the one that it was asked for by.
std::string theme_title(const std::string& name_or_path, const Folders& folders);

/// Writes a theme to start from: the `pixel` sheet and a commented `theme.toml`.
/// Throws Error rather than replace either file.
void export_theme(const Path& folder);

}  // namespace serpiente
