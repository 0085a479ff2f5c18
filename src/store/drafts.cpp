#include "store/drafts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "store/maze_library.hpp"

// A draft's file is a maze file whose first line is a comment that names the target.

namespace serpiente {
namespace {

constexpr std::string_view target_label = "; draft of ";

std::optional<Draft> read_draft(const Path& path) {
    try {
        const std::string bytes = read_file(path, max_maze_bytes);
        std::string_view rest = bytes;
        const std::string_view first = take_line(rest);
        if (!first.starts_with(target_label)) return std::nullopt;
        return Draft{path, first.substr(target_label.size()), parse_maze_text(rest, path.string())};
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

Draft Draft::begin(const Folders& folders, Path target, MazeText maze) {
    return {folders.drafts() / fmt::format("{:08x}.maze", std::random_device()()),
            std::move(target), std::move(maze)};
}

void Draft::keep() const {
    write_file(file, fmt::format("{}{}\n{}", target_label, target.string(), format_maze(maze)));
}

void Draft::discard() const {
    std::error_code absent;
    std::filesystem::remove(file, absent);
}

std::vector<Draft> list_drafts(const Folders& folders) {
    std::vector<Draft> drafts;
    for (const Path& path : latest_first(folders.drafts(), ".maze")) {
        if (auto draft = read_draft(path)) drafts.push_back(std::move(*draft));
    }
    return drafts;
}

Path new_maze_path(const Folders& folders, std::string_view name) {
    // Only letters and digits reach the file's name, so a maze's name is never a path.
    std::u32string stem;
    for (const char32_t c : code_points(lower_case(name)).substr(0, 40)) {
        const bool plain = (c >= U'a' && c <= U'z') || (c >= U'0' && c <= U'9') || c >= U'À';
        if (plain || (!stem.empty() && stem.back() != U'-')) stem += plain ? c : U'-';
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    const std::string base = stem.empty() ? "maze" : to_utf8(stem);

    for (int number = 1;; ++number) {
        const std::string id = number == 1 ? base : fmt::format("{}-{}", base, number);
        const Path path = folders.mazes() / (id + ".maze");
        if (!path_exists(path) && std::ranges::count(built_in_mazes(), id, &MazeEntry::id) == 0)
            return path;
    }
}

}  // namespace serpiente
