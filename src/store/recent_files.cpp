#include "store/recent_files.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_order_bytes = std::size_t{1} << 20U;

Path order_path(const Folders& folders, const Path& folder) {
    return folders.data / folder.filename().replace_extension(".order");
}

std::string read_order(const Path& path) {
    std::string order;
    if (path_exists(path)) succeeds([&] { order = read_file(path, max_order_bytes); });
    return order;
}

}  // namespace

void mark_latest(const Folders& folders, const Path& file) {
    const Path folder = file.parent_path();
    std::string order = file.filename().string() + '\n';
    if (read_order(order_path(folders, folder)).starts_with(order)) return;
    for (const Path& other : latest_first(folders, folder, file.extension().string())) {
        if (other != file) order += other.filename().string() + '\n';
    }
    succeeds([&] { write_file(order_path(folders, folder), order); });
}

std::vector<Path> latest_first(const Folders& folders, const Path& folder,
                               std::string_view extension) {
    const std::string order = read_order(order_path(folders, folder));
    std::map<std::string_view, std::size_t> places;
    for (std::string_view rest = order; !rest.empty();) {
        places.try_emplace(take_line(rest), places.size());
    }

    struct File {
        std::size_t place;
        std::filesystem::file_time_type changed;
        Path path;
    };
    std::vector<File> files;
    for (const Path& path : list_folder(folder)) {
        std::error_code gone;
        const auto changed = std::filesystem::last_write_time(path, gone);
        if (gone || path.extension() != extension) continue;
        const auto marked = places.find(path.filename().string());
        files.push_back({marked == places.end() ? places.size() : marked->second, changed, path});
    }
    std::ranges::sort(files, [](const File& a, const File& b) {
        return std::tie(a.place, b.changed, b.path) < std::tie(b.place, a.changed, a.path);
    });
    std::vector<Path> paths;
    paths.reserve(files.size());
    for (File& file : files) paths.push_back(std::move(file.path));
    return paths;
}

}  // namespace serpiente
