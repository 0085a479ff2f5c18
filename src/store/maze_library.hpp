#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/maze_entry.hpp"
#include "store/folders.hpp"

namespace serpiente {

/// What a list knows of a maze. It has no grid, so that thousands cost little.
struct MazeSummary {
    enum class Origin : std::uint8_t { built_in, user, other_game };

    std::string id;
    std::string name;
    Origin origin = Origin::built_in;
    Path path;  ///< Empty for a built-in maze.
    std::optional<int> difficulty;
    int level = 0;       ///< Its number in the campaign, if it has one.
    bool arena = false;  ///< Whether its header says that it was made for Versus.
    Point size;          ///< Of the whole grid.
    int starts = 0;      ///< 0 if the grid is not a maze.
};

/// Every maze that the player can choose from.
struct MazeLibrary {
    std::vector<MazeSummary> mazes;       ///< The easiest first, beginning with the empty field.
    std::vector<std::string> problems;    ///< One message for each file that cannot be played.
    std::vector<MazeSummary> unplayable;  ///< The user's grids that are not mazes yet.
};

/// The empty field, then the rest in no order.
const std::vector<MazeEntry>& built_in_mazes();

/// A built-in maze by its id or name, in any case; null if there is none. It uses no disk.
const MazeEntry* find_built_in_maze(std::string_view name);

/// The built-in mazes, those in the user's folder, and those of nSnake and GNOME Nibbles.
MazeLibrary list_mazes(const Folders& folders);

/// Loads a listed maze. Throws Error if its file has since gone, or is no longer a maze.
MazeEntry load_maze(const MazeSummary& summary);

/// A maze by its path, its link, or its id or name in the library. Throws Error if there is none.
MazeEntry find_maze(const std::string& name_or_path, const Folders& folders);

}  // namespace serpiente
