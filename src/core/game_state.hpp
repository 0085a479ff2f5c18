#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/events.hpp"

// Source: XSnake, for laying a new snake on the board.

namespace serpiente {

/// All that decides a game, apart from the commands.
struct Setup {
    Rules rules;
    std::shared_ptr<const Maze> maze;
    std::uint64_t seed = 0;
    int snakes = 1;

    /// A hash of all but the seed. Scores compare only between games that agree in it.
    [[nodiscard]] std::uint64_t score_table_id() const {
        return hash_of(rules).add_all(maze->fingerprint(), snakes).value();
    }
};

/// One step's input: a direction, or `none`, for each snake.
using Commands = PerSnake<Direction>;

/// A lone snake's game is `lost` or `won`. One of several snakes, or out of steps, is `over`.
enum class Status : std::uint8_t { running, lost, won, over };

/// The data that the phases of a step and the twists work on. Other code reads it through Game.
struct GameState {
    Setup setup;
    Board board;
    Status status = Status::running;
    int steps = 0;
    unsigned foods_placed = 0;
    bool no_free_spot = false;     ///< Food found no room, and only tails have left cells since.
    std::size_t snake_count = 0;   ///< Those of the setup, and any mirror image.
    int slowed = 0;                ///< For how many more steps a power slows time.
    std::int64_t clock_shift = 0;  ///< The milliseconds that twists have added to the steps so far.
    Region safe_area;              ///< If the rules have hazards, the floor that is not yet one.
    PerSnake<Snake> all_snakes;
    StepEvents events;

    [[nodiscard]] const Maze& maze() const { return board.maze(); }
    [[nodiscard]] bool has(TwistId twist) const { return setup.rules.twists.has(twist); }
    [[nodiscard]] std::span<Snake> snakes() { return {all_snakes.data(), snake_count}; }
    [[nodiscard]] std::span<const Snake> snakes() const { return {all_snakes.data(), snake_count}; }

    /// The snakes that take commands, which a mirror image does not.
    [[nodiscard]] std::span<const Snake> steered_snakes() const {
        return snakes().first(static_cast<std::size_t>(setup.snakes));
    }

    [[nodiscard]] ItemRandom random(RandomPurpose purpose, std::integral auto number) const {
        return {setup.seed, purpose, static_cast<std::uint64_t>(number)};
    }

    [[nodiscard]] bool is_hazard(Cell cell) const {
        return setup.rules.has_hazards() && board.content(cell) != Content::wall &&
               !safe_area.contains(maze().point(cell));
    }

    /// The piece of a living snake that lies on this cell.
    [[nodiscard]] Segment segment(Cell cell) const;

    /// A snake's cells from head to tail. This walks the whole body.
    [[nodiscard]] std::vector<Segment> body(const Snake& snake) const;

    /// Lays a new snake on the board.
    void add_snake(const Start& start);

    /// Takes a snake that has crashed off the board, and reports that.
    void remove_snake(Snake& snake);

    /// Takes every snake and item off the board, and goes back to before the start. A new member
    /// must be reset there.
    void clear();

    // These three report what they do as events. An item is taken by value, since the one on the
    // board may be written over.
    void add_item(Item item) {
        board.put_item(item);
        events.add(Appeared{item});
    }
    void expire_item(Item item) {
        remove_item(item);
        events.add(Expired{item});
    }
    void move_item(Item item, Cell to) {
        const Cell from = std::exchange(item.cell, to);
        item.seen = false;
        board.move_item(from, item);
        events.add(Moved{item, from});
    }

    /// Takes one off an item's life, and removes it if that was the last. Returns whether it did.
    bool age_item(Item item) {
        if (item.life == 1) {
            expire_item(item);
            return true;
        }
        --item.life;
        board.update_item(item);
        return false;
    }

    /// A copy of the items of one kind, for a loop that changes them.
    [[nodiscard]] std::vector<Item> copy_items(ItemKind kind) const {
        return {board.items(kind).begin(), board.items(kind).end()};
    }

    void remove_item(const Item& item) {
        board.take_item(item);
        no_free_spot = false;
    }
};

}  // namespace serpiente
