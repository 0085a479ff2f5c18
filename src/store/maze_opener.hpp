#pragma once

#include "store/drafts.hpp"

namespace serpiente {

/// In characters, of a name that is typed in a menu.
inline constexpr std::size_t longest_maze_name = 40;

/// All that the editor needs from the disk to start work on a maze.
struct OpenedMaze {
    Draft draft;
    MazeText saved;        ///< What its file says, or how a new maze begins.
    bool resumed = false;  ///< Whether the draft holds earlier work, to be shown in place of that.
    Message problem;       ///< Why the file of a resumed draft could not be read, if it could not.
};

/// Reads mazes for the editor. A file that has a draft is resumed from it, and built-in mazes and
/// other games' levels become copies with no file yet. Throws Error if a file cannot be read.
struct MazeOpener {
    Folders folders;
    std::string new_maze_name;  ///< In the player's language.

    [[nodiscard]] OpenedMaze blank() const;
    [[nodiscard]] OpenedMaze resume(const Path& draft_file) const;
    [[nodiscard]] OpenedMaze open(const MazeSummary& maze) const;

    /// A maze of the library, a link, or a file, which need not exist yet. With no name, the latest
    /// draft, or else a blank maze.
    [[nodiscard]] OpenedMaze open(const std::string& name_or_path) const;

private:
    [[nodiscard]] OpenedMaze open_file(const Path& path) const;
    [[nodiscard]] OpenedMaze copy(const MazeEntry& original) const;
};

/// The user's mazes by name, playable or not, and then the rest of the library.
std::vector<MazeSummary> editable_mazes(const Folders& folders);

/// What a listed maze's file says, even if it is not a maze yet. Throws Error if it is unreadable.
MazeText read_editable(const MazeSummary& maze);

/// `name`, with a number after it if another maze has it, so that lists can tell them apart.
std::string unused_name(const Folders& folders, const std::string& name);

}  // namespace serpiente
