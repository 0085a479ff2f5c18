#pragma once

#include <memory>

#include "core/game_state.hpp"

namespace serpiente {

/// Turns a maze, and games in it, a quarter anticlockwise, so that what went right goes up. A wide
/// board is shown so on an upright phone. The turned game is only for looking at: if it were
/// stepped, its food would fall elsewhere.
class QuarterTurn {
public:
    explicit QuarterTurn(std::shared_ptr<const Maze> maze);

    /// The maze as it was given.
    [[nodiscard]] const Maze& source() const { return *source_; }

    /// Each direction in a set of them, such as an apple's shields.
    [[nodiscard]] static constexpr unsigned of_bits(unsigned directions) {
        return (directions >> 1U | directions << 3U) & 15U;
    }
    [[nodiscard]] static constexpr Direction of(Direction direction) {
        return static_cast<Direction>(of_bits(bits(direction)));
    }

    /// The top left cell of a square of cells that had this one at its top left.
    [[nodiscard]] Cell of(Cell cell, int side = 1) const;

    [[nodiscard]] GameState of(const GameState& state) const;

private:
    [[nodiscard]] Item of(Item item) const;
    [[nodiscard]] Snake of(Snake snake) const;
    [[nodiscard]] Event of(Event event) const;
    [[nodiscard]] Board of(const Board& board, bool has_twists) const;

    std::shared_ptr<const Maze> source_;
    std::shared_ptr<const Maze> turned_;
};

}  // namespace serpiente
