#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/chance.hpp"
#include "core/maze.hpp"
#include "core/reach.hpp"

namespace serpiente {

/// What a head meets in a cell. Portals count as wall: a step that ends on one is a crash.
enum class Content : std::uint8_t { empty, food, extra, snake, wall };

/// How a snake passed through a cell. Because each cell remembers the way out, the tail follows
/// the head with no list of the body.
struct Track {
    int entered = 0;                  ///< The step on which the head came here.
    Direction in = Direction::none;   ///< The way it was going then.
    Direction out = Direction::none;  ///< The way it left; `none` while the head is still here.
    std::uint8_t owner = 0;
    bool ate = false;
};

/// The grid that answers "what is here?" at once, and finds room for items.
///
/// A spot is a square of cells, named by its top left one, that does not span an edge. It is free
/// when all of them are empty food cells.
class Board {
public:
    /// How many random spots an item tries before the free ones are counted.
    static constexpr std::uint32_t tries = 256;

    Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells);

    [[nodiscard]] const Maze& maze() const { return *maze_; }
    [[nodiscard]] Content content(Cell cell) const { return squares_[cell].content; }
    [[nodiscard]] bool is_food_cell(Cell cell) const { return squares_[cell].is_food_cell; }

    /// The track of the last snake to enter a cell. It stays when the snake has gone.
    [[nodiscard]] const Track& track(Cell cell) const { return tracks_[cell]; }

    /// Whether snakes cover every food cell.
    [[nodiscard]] bool is_full() const { return uncovered_ == 0; }

    void enter(Cell cell, Track track) {
        tracks_[cell] = track;
        set_content(cell, Content::snake);
        uncovered_ -= Cell{squares_[cell].is_food_cell};
    }
    void move_on(Cell cell, Direction out) { tracks_[cell].out = out; }
    void vacate(Cell cell) {
        set_content(cell, Content::empty);
        uncovered_ += Cell{squares_[cell].is_food_cell};
    }

    void put_item(Cell spot, int side, Content item);
    void take_item(Cell spot, int side);

    /// One of the free spots, each as likely as any other; nothing only if there is none.
    [[nodiscard]] std::optional<Cell> pick_spot(int side, Chance chance);

    /// Whether any free spot includes this cell.
    [[nodiscard]] bool has_spot_over(Cell cell, int side) const;

private:
    struct Square {
        Content content = Content::empty;
        bool is_food_cell = false;
    };

    /// Free spots are counted in blocks of cells, so that a crowded board is not scanned for every
    /// item. A block is longer than a row, so a spot reaches no further than the next block.
    static constexpr Cell block_size = 2 * Maze::max_side;
    static constexpr Cell most_blocks = Maze::max_side * Maze::max_side / block_size;

    /// How many free spots have their top left cell in a block, for each side from 1.
    using SpotCounts = std::array<std::uint32_t, max_food_size>;

    void set_content(Cell cell, Content content) {
        squares_[cell].content = content;
        changed_[cell / block_size] = true;
    }

    std::uint32_t count_spots(int side);
    [[nodiscard]] SpotCounts count_block(Cell block) const;
    [[nodiscard]] Cell nth_free_spot(std::uint32_t n, int side) const;
    [[nodiscard]] bool is_free(Cell cell) const;
    [[nodiscard]] bool is_free_spot(Point corner, int side) const;
    void fill(Cell spot, int side, Content content);

    std::shared_ptr<const Maze> maze_;
    std::vector<Square> squares_;
    std::vector<Track> tracks_;
    Cell uncovered_ = 0;    // Food cells with no snake on them.
    Cell under_items_ = 0;  // Those of them that hold an item.
    std::vector<SpotCounts> spot_counts_;
    std::array<bool, most_blocks + 1> changed_{};  // For each block, since it was last counted.
    bool had_no_spot_ = false;                     // Whether the last search found none.
};

}  // namespace serpiente
