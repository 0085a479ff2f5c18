#pragma once

#include <vector>

#include "formats/maze_file.hpp"

namespace serpiente {

/// Unlimited undo and redo. It keeps only the rows that each edit changed.
class History {
public:
    /// Notes that `before` has become `after`. What could be redone is forgotten.
    void record(const MazeText& before, const MazeText& after);

    /// Each returns whether there was anything to do.
    bool undo(MazeText& maze) { return apply_patch(maze, undo_, redo_); }
    bool redo(MazeText& maze) { return apply_patch(maze, redo_, undo_); }

private:
    /// What turns one state of a maze into another.
    struct Patch {
        std::vector<KeyValue> header;
        std::size_t height = 0;
        std::vector<std::pair<std::size_t, std::string>> rows;
    };

    static Patch between(const MazeText& from, const MazeText& to);
    static bool apply_patch(MazeText& maze, std::vector<Patch>& onward, std::vector<Patch>& back);

    std::vector<Patch> undo_;
    std::vector<Patch> redo_;
};

}  // namespace serpiente
