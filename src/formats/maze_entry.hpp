#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/maze_file.hpp"

namespace serpiente {

/// The name of the maze that is only a field, whose size comes from the rule set or the player.
inline constexpr std::string_view empty_maze_id = "empty";

/// A maze that has been loaded, and where it came from.
struct MazeEntry {
    std::string id;  ///< What `--maze` calls it: its file's name, less the extension.
    MazeFile file;
    bool built_in = false;
    std::filesystem::path path;  ///< Empty for a built-in maze.

    [[nodiscard]] std::string name() const { return file.name_or(id); }
};

}  // namespace serpiente
