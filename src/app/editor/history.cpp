#include "app/editor/history.hpp"

namespace serpiente {

void History::record(const MazeText& before, const MazeText& after) {
    if (before.rows == after.rows && before.header == after.header) return;
    undo_.push_back(between(after, before));
    redo_.clear();
}

History::Patch History::between(const MazeText& from, const MazeText& to) {
    Patch patch{to.header, to.rows.size(), {}};
    for (std::size_t y = 0; y < to.rows.size(); ++y) {
        if (y >= from.rows.size() || from.rows[y] != to.rows[y])
            patch.rows.emplace_back(y, to.rows[y]);
    }
    return patch;
}

bool History::apply_patch(MazeText& maze, std::vector<Patch>& onward, std::vector<Patch>& back) {
    if (onward.empty()) return false;
    const MazeText before = maze;
    Patch& patch = onward.back();
    maze.header = std::move(patch.header);
    maze.rows.resize(patch.height);
    for (auto& [y, row] : patch.rows) maze.rows[y] = std::move(row);
    onward.pop_back();
    back.push_back(between(maze, before));
    return true;
}

}  // namespace serpiente
