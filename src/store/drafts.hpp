#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/maze_library.hpp"

namespace serpiente {

/// Work in the editor that has not been saved, kept in a file of its own so that nothing loses it.
struct Draft {
    Path file;    ///< Where the draft itself is kept.
    Path target;  ///< The maze file that it is meant to become; empty until one is chosen.
    std::uint64_t target_print = 0;  ///< The target's fingerprint when it was last read or written.
    MazeText maze;

    /// A draft with a file that no other has. Nothing is written yet.
    static Draft begin(const Folders& folders, Path target);

    /// Throws Error if the file is not a draft that can be read.
    static Draft read(const Path& file);

    /// Throws Error if it cannot be written.
    void keep(const Folders& folders) const;
    void discard() const;
};

/// What a list knows of a draft.
struct DraftSummary {
    Path file;
    Path target;
    std::string name;
};

/// The drafts that can be read, the latest first.
std::vector<DraftSummary> list_drafts(const Folders& folders);

/// A hash of what a file holds; 0 if it is not there or cannot be read.
std::uint64_t fingerprint_of(const Path& path);

/// A path in the user's mazes folder, made from a maze's name, at which there is nothing yet.
Path new_maze_path(const Folders& folders, std::string_view name);

}  // namespace serpiente
