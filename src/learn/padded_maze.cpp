#include "learn/padded_maze.hpp"

#include <algorithm>

namespace serpiente {

PaddedMaze::PaddedMaze(const Maze& maze)
    : width_(static_cast<Slot>(maze.width()) + 2 * margin),
      slots_(maze.cell_count()),
      repeats_(maze.wraps() ? maze.cell_count() : 0) {
    const auto fold = [&](int value, int side) {
        return maze.wraps() ? (value % side + side) % side : std::clamp(value, 0, side - 1);
    };
    constexpr int beyond = margin;
    for (int y = -beyond; y < maze.height() + beyond; ++y) {
        for (int x = -beyond; x < maze.width() + beyond; ++x) {
            const auto slot = static_cast<Slot>(cells_.size());
            const Cell cell = maze.cell({fold(x, maze.width()), fold(y, maze.height())});
            cells_.push_back(cell);
            if (maze.contains({x, y})) {
                slots_[cell] = slot;
            } else if (maze.wraps()) {
                repeats_[cell].push_back(slot);
            }
        }
    }
}

}  // namespace serpiente
