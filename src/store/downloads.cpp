#include "store/downloads.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text.hpp"
#include "store/free_paths.hpp"

namespace serpiente {
namespace {

/// A Linux desktop names the folder in its user's language, and notes that name in a file.
std::string downloads_name_in_home(const Folders& folders) {
    constexpr std::string_view start = "XDG_DOWNLOAD_DIR=\"$HOME/";
    constexpr std::size_t most_bytes = 1U << 20U;
    std::string text;
    succeeds(
        [&] { text = read_file(folders.config.parent_path() / "user-dirs.dirs", most_bytes); });
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with(start))
            return std::string(line.substr(start.size(), line.rfind('"') - start.size()));
    }
    return "Downloads";
}

}  // namespace

Path downloads_folder(const Folders& folders) {
    const Path home = folders.home.empty() ? Path(environment("USERPROFILE")) : folders.home;
    if (home.empty()) return folders.data;
    const Path downloads = home / downloads_name_in_home(folders);
    return path_exists(downloads) ? downloads : home;
}

std::string download_name(std::string_view utc, std::string_view extension) {
    std::string time(utc);
    std::ranges::replace(time, 'T', '-');
    std::erase_if(time, [](char c) { return c == ':' || c == 'Z'; });
    return fmt::format("serpiente-{}{}", time, extension);
}

Path write_download(const Folders& folders, const Path& name, std::string_view bytes) {
    Path path = FreePaths().next(downloads_folder(folders) / name);
    write_file(path, bytes);
    return path;
}

std::vector<Path> list_downloads(const Folders& folders, std::string_view extension) {
    std::vector<Path> paths = list_folder(downloads_folder(folders));
    std::erase_if(paths, [&](const Path& path) { return path.extension() != extension; });
    std::ranges::sort(paths, std::greater(), [](const Path& path) {
        std::error_code gone;
        return std::filesystem::last_write_time(path, gone);
    });
    return paths;
}

}  // namespace serpiente
