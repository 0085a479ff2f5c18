#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/maze_file.hpp"
#include "store/folders.hpp"

namespace serpiente {

/// The name of the maze that is only a field, whose size comes from the rule set or the player.
inline constexpr std::string_view empty_maze_id = "empty";

struct MazeEntry {
    std::string id;  ///< What `--maze` calls it: its file's name, less the extension.
    MazeFile file;
    bool built_in = false;
    Path path;  ///< Empty for a built-in maze.

    /// The name in its header, or failing that its id.
    [[nodiscard]] std::string name() const;
};

struct MazeLibrary {
    std::vector<MazeEntry> mazes;       ///< The easiest first, beginning with the empty field.
    std::vector<std::string> problems;  ///< One message for each file that could not be read.
};

/// The empty field, then the rest in no order.
const std::vector<MazeEntry>& built_in_mazes();

/// The built-in mazes, those in the user's folder, and those of nSnake and GNOME Nibbles.
MazeLibrary list_mazes(const Folders& folders);

/// A maze by its path, or by its id or name in the library. Throws Error if there is none.
MazeEntry find_maze(const std::string& name_or_path, const Folders& folders);

}  // namespace serpiente
