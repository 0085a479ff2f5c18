#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/rules.hpp"
#include "core/tile_grid.hpp"

namespace serpiente {

/// Where a snake lies when a game begins.
struct Start {
    Direction facing = Direction::none;
    std::array<Cell, start_length> body{};  ///< From head to tail.
};

/// A grid's starts, in reading order. Throws MazeError if it is not a maze, so this checks a grid
/// without the time and memory that building one takes.
std::vector<Start> find_starts(const TileGrid& tiles);

/// A valid grid of floor, walls, portals and starts. It never changes, so games share it.
class Maze : public TileGrid {
public:
    static constexpr int min_side = 4;
    static constexpr int max_side = 512;

    /// Takes one string of tile symbols for each row. Throws MazeError if they are not a maze.
    explicit Maze(std::vector<std::string> symbols);

    [[nodiscard]] std::span<const Start> starts() const { return starts_; }

    /// Where one step from `cell` lands. No other rule has to know of wrapping or portals.
    /// The result may be a wall or a portal, and landing there is a crash.
    [[nodiscard]] Cell next(Cell cell, Direction direction) const {
        assert(cell < next_.size());
        return next_[cell][ordinal(direction)];
    }

    /// The shortest offset from one cell to another, across an open edge if that is nearer. It
    /// ignores walls and portals.
    [[nodiscard]] Point way_between(Cell from, Cell to) const;

    /// Whether any edge is open, and leads to the opposite one.
    [[nodiscard]] bool wraps() const { return wraps_; }
    [[nodiscard]] bool has_portals() const { return has_portals_; }

    /// The cell that is opposite through the centre.
    [[nodiscard]] Cell opposite(Cell cell) const { return cell_count() - 1 - cell; }

    /// A hash of the size and every tile.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    std::vector<std::array<Cell, 4>> next_;
    std::vector<Start> starts_;
    std::uint64_t fingerprint_ = 0;
    bool wraps_ = false;
    bool has_portals_ = false;
};

}  // namespace serpiente
