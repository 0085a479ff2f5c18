#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/maze_library.hpp"

namespace serpiente {

/// A maze's file, as an attempt to save has left it.
struct SavedMaze {
    Path path;
    std::string text;            ///< The maze as it was last saved.
    std::uint64_t conflict = 0;  ///< The file's hash, if a change made elsewhere stopped the save.
};

/// Work in the editor that has not been saved, kept in a file of its own so that nothing loses it.
struct Draft {
    Path file;    ///< Where the draft itself is kept.
    Path target;  ///< The canonical path of the maze's file; empty until one is chosen.
    std::uint64_t target_hash = 0;  ///< Of the target, when it was last read or written.
    MazeText maze;
    std::string saved_text;  ///< The maze as it was opened or last saved, which needs no draft.

    /// A draft with a file that no other has. Nothing is written yet.
    static Draft begin(const Folders& folders, const Path& target);

    /// Throws Error if the file is not a draft that can be read.
    static Draft read(const Path& file);

    /// Writes the draft's file. Throws Error if it cannot.
    void write() const;

    /// The same, and makes it the latest draft. If nothing is unsaved, it removes the file instead.
    void write_or_remove(const Folders& folders) const;

    /// Writes the maze to the target, or to a new one if it has none or this is a copy. A change
    /// made elsewhere is replaced only if it is the `known_conflict`. Throws Error if it cannot.
    SavedMaze save(const Folders& folders, bool as_copy, std::uint64_t known_conflict);
};

struct DraftSummary {
    Path file;
    Path target;
    std::string name;
};

/// The drafts that can be read, the latest first.
std::vector<DraftSummary> list_drafts(const Folders& folders);

// These change one of the user's mazes, and any draft of it too. They throw Error on failure.

/// The file must be in our own format.
void rename_maze(const Folders& folders, const Path& path, std::string_view name);
void delete_maze(const Folders& folders, const Path& path);

/// What to call a maze that is being edited: its name, or failing that its file's.
std::string draft_title(const MazeText& maze, const Path& target);

/// A path in the user's mazes folder, made from a maze's name, at which there is nothing yet.
Path new_maze_path(const Folders& folders, std::string_view name);

/// Copies a maze into the user's folder, unless the same one is there, and returns its path there.
/// Throws Error if it cannot.
Path keep_maze(const Folders& folders, const MazeText& maze);

}  // namespace serpiente
