#include "store/themes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_picture_bytes = std::size_t{16} << 20U;
constexpr const char* manifest_name = "theme.toml";
constexpr std::string_view xsnake_assets = "themes/xsnake/";

Path theme_folder(const std::string& name_or_path, const Folders& folders) {
    const Path installed = folders.themes() / name_or_path;
    return path_exists(installed / manifest_name) ? installed : Path(name_or_path);
}

ThemeFile read_manifest(const Path& folder) {
    const Path path = folder / manifest_name;
    return parse_theme_file(read_file(path, max_toml_bytes), path.string());
}

/// `read` gives the PictureFile that has a name.
ThemeFiles with_pictures(const ThemeFile& manifest, const auto& read) {
    ThemeFiles files{manifest};
    if (!manifest.sheet.empty()) files.sheet = read(manifest.sheet);
    for (const auto& [sprite, name] : manifest.sprites) files.sprites[sprite] = read(name);
    return files;
}

/// The files of an exported theme, by name.
std::map<std::string, std::string_view> files_to_export(std::string_view from) {
    if (from == "pixel") {
        return {{manifest_name, asset("themes/template.toml")},
                {"sheet.png", asset("themes/pixel.png")}};
    }
    std::map<std::string, std::string_view> files;
    for (const auto& [name, bytes] : all_assets()) {
        if (name.starts_with(xsnake_assets))
            files.emplace(name.substr(xsnake_assets.size()), bytes);
    }
    return files;
}

}  // namespace

std::vector<std::string> list_themes(const Folders& folders) {
    std::vector<std::string> names(built_in_themes.begin(), built_in_themes.end());
    for (const Path& folder : list_folder(folders.themes())) {
        const std::string name = folder.filename().string();
        if (path_exists(folder / manifest_name) && std::ranges::count(built_in_themes, name) == 0)
            names.push_back(name);
    }
    return names;
}

bool has_user_theme(const std::string& name_or_path, const Folders& folders) {
    return path_exists(theme_folder(name_or_path, folders) / manifest_name);
}

ThemeFiles read_user_theme(const std::string& name_or_path, const Folders& folders) {
    const Path folder = theme_folder(name_or_path, folders);
    if (!path_exists(folder / manifest_name)) {
        throw Error(translatable(
            "there is no theme {}; use {}, or a folder that holds a theme.toml",
            in_quotes(name_or_path), fmt::to_string(fmt::join(built_in_themes, ", "))));
    }
    const ThemeFile manifest = read_manifest(folder);
    if (manifest.has_ignored_sprites && !path_exists(folder / manifest.sheet)) {
        throw Error(located(
            (folder / manifest_name).string(), 0,
            translatable("a theme whose sprites are separate files needs the line: version = 2")));
    }
    return with_pictures(manifest, [&](const std::string& name) {
        return PictureFile{(folder / name).string(), read_file(folder / name, max_picture_bytes)};
    });
}

ThemeFiles read_xsnake_theme() {
    const auto read = [](const std::string& name) {
        return PictureFile{name, std::string(asset(std::string(xsnake_assets) + name))};
    };
    return with_pictures(parse_theme_file(read(manifest_name).bytes, "xsnake"), read);
}

std::string theme_title(const std::string& name_or_path, const Folders& folders) {
    std::string title;
    succeeds([&] { title = read_manifest(theme_folder(name_or_path, folders)).name; });
    return title.empty() ? printable(name_or_path) : title;
}

std::vector<std::string> export_theme(const Path& folder, std::string_view from) {
    const auto files = files_to_export(from);
    std::vector<std::string> pictures;
    for (const auto& [name, bytes] : files) {
        if (name != manifest_name) pictures.push_back(name);
        if (!path_exists(folder / name)) continue;
        throw Error(located((folder / name).string(), 0,
                            "this file already exists; choose another folder"));
    }
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
    return pictures;
}

}  // namespace serpiente
