#include "store/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/chance.hpp"
#include "core/error.hpp"
#include "store/recent_files.hpp"

// A draft's file is a maze file whose first line is a comment with the target's fingerprint and
// path.

namespace serpiente {
namespace {

constexpr std::string_view target_label = "; draft of ";
constexpr std::size_t longest_first_line = 8192;  // Longer than any path that can be opened.

/// Windows takes a file of such a name for a device, whatever its extension.
bool is_device(std::string_view id) {
    const bool port = id.size() == 4 && (id.starts_with("com") || id.starts_with("lpt")) &&
                      parse_number<int>(id.substr(3));
    return port || id == "con" || id == "prn" || id == "aux" || id == "nul";
}

}  // namespace

Draft Draft::begin(const Folders& folders, Path target) {
    const std::uint64_t print = fingerprint_of(target);
    return {folders.drafts() / fmt::format("{:08x}.maze", std::random_device()()),
            std::move(target), print};
}

Draft Draft::read(const Path& file) {
    const std::string bytes = read_file(file, max_maze_bytes);
    std::string_view rest = bytes;
    const std::string_view first = take_line(rest);
    if (!first.starts_with(target_label) || first.size() > longest_first_line)
        throw Error(located(file.string(), 1, "this is not a draft"));
    const std::string_view target = first.substr(target_label.size());
    const std::string_view print = target.substr(0, target.find(' '));
    return {file, target.substr(std::min(print.size() + 1, target.size())),
            parse_number<std::uint64_t>(print, 16).value_or(0),
            parse_maze_text(rest, file.string())};
}

void Draft::keep(const Folders& folders) const {
    write_file(file, fmt::format("{}{:x} {}\n{}", target_label, target_print, target.string(),
                                 format_maze(maze)));
    mark_latest(folders, file);
}

void Draft::discard() const {
    std::error_code absent;
    std::filesystem::remove(file, absent);
}

std::vector<DraftSummary> list_drafts(const Folders& folders) {
    std::vector<DraftSummary> drafts;
    for (const Path& path : latest_first(folders, folders.drafts(), ".maze")) {
        try {
            const Draft draft = Draft::read(path);
            const std::string name = printable_label(draft.maze.value("name"));
            drafts.push_back({path, draft.target,
                              name.empty() ? maze_stem(draft.target.filename().string()) : name});
        } catch (const Error&) {
            continue;  // A damaged draft hides no other.
        }
    }
    return drafts;
}

std::uint64_t fingerprint_of(const Path& path) {
    try {
        Hash hash;
        hash.add(0);
        for (const char byte : read_file(path, max_maze_bytes))
            hash.add(static_cast<unsigned char>(byte));
        return hash.value();
    } catch (const Error&) {
        return 0;
    }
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
        const bool built_in = std::ranges::count(built_in_mazes(), id, &MazeEntry::id) != 0;
        if (!built_in && !is_device(id) && !path_exists(path)) return path;
    }
}

}  // namespace serpiente
