#pragma once

#include <span>

#include "core/game.hpp"

namespace serpiente {

/// What the player of one snake can see. It gives no way to the seed and no way to take a step, so
/// whoever is handed a PlayerView cannot learn where food will fall. It is cheap to copy.
class PlayerView {
public:
    /// The game must outlive the view, so it cannot be a temporary.
    PlayerView(const Game& game, SnakeId snake) : game_(&game), id_(snake) {}
    PlayerView(const Game&& game, SnakeId snake) = delete;

    [[nodiscard]] SnakeId id() const { return id_; }
    [[nodiscard]] const Snake& self() const { return game_->snake(id_); }
    [[nodiscard]] std::span<const Snake> snakes() const { return game_->snakes(); }

    [[nodiscard]] const Rules& rules() const { return game_->rules(); }
    [[nodiscard]] const Maze& maze() const { return game_->maze(); }
    [[nodiscard]] const Board& board() const { return game_->board(); }
    [[nodiscard]] int steps() const { return game_->steps(); }
    [[nodiscard]] ItemList::Range food() const { return game_->food(); }

    /// The move that `command` would make, judged as if no other snake were moving.
    [[nodiscard]] Move predict_move(Direction command) const {
        return game_->predict_move(self(), command);
    }

private:
    const Game* game_;
    SnakeId id_;
};

}  // namespace serpiente
