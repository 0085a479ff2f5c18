#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/board.hpp"
#include "core/events.hpp"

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
    bool no_free_spot = false;  ///< Food found no room, and only tails have left cells since.
    PerSnake<Snake> all_snakes;
    StepEvents events;

    [[nodiscard]] std::span<Snake> snakes() {
        return std::span(all_snakes).first(static_cast<std::size_t>(setup.snakes));
    }

    void remove_item(const Item& item) {
        board.take_item(item);
        no_free_spot = false;
    }
};

}  // namespace serpiente
