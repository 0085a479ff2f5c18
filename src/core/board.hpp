#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/item_list.hpp"
#include "core/item_random.hpp"
#include "core/maze.hpp"
#include "core/reachability.hpp"

// Source: XSnake, whose `pantalla` is the contents here and whose `cola` is the ways out.

namespace serpiente {

/// What a head meets in a cell. Portals count as wall: a step that ends on one is a crash. An
/// obstacle is an item that is as deadly as a wall.
enum class Content : std::uint8_t { empty, item, snake, wall, obstacle };

constexpr bool is_solid(Content content) { return content >= Content::snake; }

/// How a snake passed through a cell. Because each cell remembers the way out, the tail follows
/// the head with no list of the body.
struct Track {
    int entered = 0;  ///< The step on which the head came here, less any that it stood.
    Direction in = Direction::none;   ///< The way it was going then.
    Direction out = Direction::none;  ///< The way it left; `none` while the head is still here.
    SnakeId owner = first_snake;
    bool ate = false;
};

/// What is in each cell: walls, the snakes' tracks and items. It also finds room for new items.
///
/// A spot is a square of cells, named by its top left one, that does not span an edge. It is free
/// when all of them are empty food cells.
class Board {
public:
    /// How many random spots an item tries before the free ones are counted.
    static constexpr std::uint32_t random_tries = 256;

    /// Only a board `for_twists` has room for items on the floor, and for bodies that leap.
    Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells, bool for_twists = false);

    [[nodiscard]] const Maze& maze() const { return *maze_; }
    [[nodiscard]] Content content(Cell cell) const { return cells_[cell].content; }
    [[nodiscard]] bool is_food_cell(Cell cell) const { return cells_[cell].is_food_cell; }

    /// The track of the last snake to enter a cell. It stays when the snake has gone.
    [[nodiscard]] const Track& track(Cell cell) const { return tracks_[cell]; }

    /// The cell to which a snake went from this one. That is the maze's next, unless it leapt.
    [[nodiscard]] Cell next_in_body(Cell cell) const {
        return next_in_body_.empty() ? maze_->next(cell, tracks_[cell].out) : next_in_body_[cell];
    }

    /// These ask the processor to fetch a cell, or one with its food, for a caller that
    /// steps more games than fit its cache. GCC would drop any call to these that it had not
    /// inlined.
    [[gnu::always_inline]] void prefetch(Cell cell) const {
        __builtin_prefetch(&cells_[cell]);
        __builtin_prefetch(&tracks_[cell]);
    }
    [[gnu::always_inline]] void prefetch_food(Cell cell) const {
        prefetch(cell);
        items_.prefetch(ItemKind::food, cell);
    }

    /// How many food cells have no snake or obstacle on them.
    [[nodiscard]] int uncovered_cells() const { return uncovered_cells_; }
    [[nodiscard]] bool is_full() const { return uncovered_cells_ == 0; }

    /// A head enters a cell, and then leaves it one way. In the end the tail vacates it.
    void enter(Cell cell, Track track) {
        assert(content(cell) == Content::empty);
        tracks_[cell] = track;
        set_content(cell, Content::snake);
        uncovered_cells_ -= int{is_food_cell(cell)};
    }
    void set_way_out(Cell cell, Direction out) { tracks_[cell].out = out; }
    void set_next_in_body(Cell cell, Cell next) {
        if (!next_in_body_.empty()) next_in_body_[cell] = next;
    }
    void vacate(Cell cell) {
        assert(content(cell) == Content::snake);
        set_content(cell, Content::empty);
        uncovered_cells_ += int{is_food_cell(cell)};
    }

    /// The items of one kind, oldest first.
    [[nodiscard]] ItemList::Range items(ItemKind kind) const {
        return (is_on_floor(kind) ? floor_items_ : items_).of_kind(kind);
    }

    /// The item that covers a cell, or that did until it was taken in this step.
    [[nodiscard]] const Item& item_at(Cell cell) const { return items_.over(cell); }

    [[nodiscard]] bool has_item(Cell cell) const {
        return content(cell) == Content::item || content(cell) == Content::obstacle;
    }

    /// The arrow or mark that is painted on a cell, or null.
    [[nodiscard]] const Item* floor_item_at(Cell cell) const {
        return cell < has_floor_item_.size() && has_floor_item_[cell] ? &floor_items_.over(cell)
                                                                      : nullptr;
    }

    void put_item(const Item& item);
    void take_item(const Item& item);

    /// Takes new details for the item that has this kind and cell.
    void update_item(const Item& item) {
        (is_on_floor(item.kind) ? floor_items_ : items_).cover(item.cell, item);
    }

    /// Moves an item of one cell to the free cell that `item` now names. It keeps its place
    /// in the list.
    void move_item(Cell from, const Item& item);

    /// Whether a cell is an empty food cell.
    [[nodiscard]] bool is_free(Cell cell) const {
        return cells_[cell].content == Content::empty && cells_[cell].is_food_cell;
    }

    /// One of the free spots, each as likely as any other; nothing only if there is none.
    [[nodiscard]] std::optional<Cell> pick_spot(int side, ItemRandom random);

    /// Whether any free spot includes this cell.
    [[nodiscard]] bool has_spot_over(Cell cell, int side) const;

    /// Calls `visit` with each cell that an item covers.
    void for_each_cell(const Item& item, auto visit) const {
        const int side = item.side;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) visit(item.cell + maze_->cell({x, y}));
        }
    }

private:
    struct CellState {
        Content content = Content::empty;
        bool is_food_cell = false;
        bool changed = false;  ///< Whether it has changed since the spots were last counted.
        /// The side of the largest free spot with its top left here, at that count; 0 if none.
        std::uint8_t counted_side = 0;
    };

    /// Free spots are counted in blocks of cells, so that finding the nth scans only one block.
    static constexpr Cell block_size = 1024;

    /// How many free spots there are of each side. Index 0 is for a side of 1.
    using SpotCounts = std::array<int, max_food_size>;

    void set_content(Cell cell, Content content) {
        cells_[cell].content = content;
        if (!std::exchange(cells_[cell].changed, true)) changed_cells_[changed_count_++] = cell;
    }

    void update_spot_counts();
    void recount_corner(Point corner);
    [[nodiscard]] int spot_count(int side) const;
    [[nodiscard]] Cell nth_free_spot(int n, int side) const;
    [[nodiscard]] bool is_free_spot(Point corner, int side) const;

    std::shared_ptr<const Maze> maze_;
    std::vector<CellState> cells_;
    std::vector<Track> tracks_;
    std::vector<Cell>
        next_in_body_;  // What `next_in_body` gives. It is empty if there are no twists.
    ItemList items_;
    int uncovered_cells_ = 0;
    int item_cells_ = 0;  // The uncovered cells that hold an item.
    SpotCounts total_spots_{};
    std::vector<SpotCounts> spots_in_block_;  // A spot belongs to the block of its top left cell.
    // Only the first `changed_count_` are in use. It is sized for every cell so that a step never
    // allocates: a copy of the board would lose room that was only reserved.
    std::vector<Cell> changed_cells_;
    std::size_t changed_count_ = 0;
    bool last_search_failed_ = false;  // Whether `pick_spot` last found no room.
    ItemList floor_items_;
    CellSet has_floor_item_;
};

}  // namespace serpiente
