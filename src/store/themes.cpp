#include "store/themes.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_sheet_bytes = std::size_t{16} << 20U;
constexpr const char* manifest = "theme.toml";

Path theme_folder(const std::string& name_or_path, const Folders& folders) {
    const Path installed = folders.themes() / name_or_path;
    return path_exists(installed / manifest) ? installed : Path(name_or_path);
}

ThemeFile read_manifest(const Path& folder) {
    const Path path = folder / manifest;
    return parse_theme_file(read_file(path, max_toml_bytes), path.string());
}

}  // namespace

std::vector<std::string> list_themes(const Folders& folders) {
    std::vector<std::string> names(built_in_themes.begin(), built_in_themes.end());
    for (const Path& folder : list_folder(folders.themes())) {
        if (path_exists(folder / manifest)) names.push_back(folder.filename().string());
    }
    return names;
}

UserTheme read_user_theme(const std::string& name_or_path, const Folders& folders) {
    const Path folder = theme_folder(name_or_path, folders);
    if (!path_exists(folder / manifest)) {
        throw Error(
            fmt::format("there is no theme {}; use garden, night, pixel, lcd, contrast, or "
                        "a folder that holds a theme.toml",
                        in_quotes(name_or_path)));
    }

    UserTheme theme;
    theme.file = read_manifest(folder);
    theme.sheet_path = folder / theme.file.sheet;
    theme.sheet = read_file(theme.sheet_path, max_sheet_bytes);
    return theme;
}

std::string theme_title(const std::string& name_or_path, const Folders& folders) {
    std::string title;
    succeeds([&] { title = read_manifest(theme_folder(name_or_path, folders)).name; });
    return title.empty() ? printable(name_or_path) : title;
}

void export_theme(const Path& folder) {
    const std::array files{std::pair(folder / manifest, asset("themes/template.toml")),
                           std::pair(folder / "sheet.png", asset("themes/pixel.png"))};
    for (const auto& [path, bytes] : files) {
        if (!path_exists(path)) continue;
        throw Error(located(path.string(), 0, "this file already exists; choose another folder"));
    }
    for (const auto& [path, bytes] : files) write_file(path, bytes);
}

}  // namespace serpiente
