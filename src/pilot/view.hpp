#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// What the player of one snake can see. It gives no way to the seed and no way to take a step, so
/// whoever is handed a View cannot learn where food will fall.
class View {
public:
    View(const Game& game, int snake) : game_(&game), index_(snake) {}

    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] const Snake& self() const { return game_->snake(index_); }
    [[nodiscard]] std::span<const Snake> snakes() const { return game_->snakes(); }
    [[nodiscard]] std::vector<Segment> body(const Snake& snake) const { return game_->body(snake); }

    [[nodiscard]] const Rules& rules() const { return game_->rules(); }
    [[nodiscard]] const Maze& maze() const { return game_->maze(); }
    [[nodiscard]] const Board& board() const { return game_->board(); }
    [[nodiscard]] int steps() const { return game_->steps(); }
    [[nodiscard]] const FoodList& food() const { return game_->food(); }
    [[nodiscard]] const std::optional<Extra>& extra() const { return game_->extra(); }

    /// The move that `command` would make, judged as if no other snake were moving.
    [[nodiscard]] Move foresee(Direction command) const { return game_->foresee(self(), command); }

private:
    const Game* game_;
    int index_;
};

}  // namespace serpiente
