#pragma once

#include <algorithm>
#include <ranges>
#include <span>

#include "core/game.hpp"
#include "core/twists/dark.hpp"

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
    [[nodiscard]] const Snake& snake(SnakeId id) const { return game_->snake(id); }

    /// The players' snakes. A mirror image is not among them.
    [[nodiscard]] std::span<const Snake> snakes() const { return game_->steered_snakes(); }

    [[nodiscard]] const Rules& rules() const { return game_->rules(); }
    [[nodiscard]] const Maze& maze() const { return game_->maze(); }
    [[nodiscard]] const Board& board() const { return game_->board(); }
    [[nodiscard]] int steps() const { return game_->steps(); }
    [[nodiscard]] bool has(TwistId twist) const { return game_->has(twist); }

    /// The items of one kind, oldest first. In the dark, these are only the ones that are known, so
    /// a pilot asks here and in `item_at`, and not the board.
    [[nodiscard]] auto items(ItemKind kind) const {
        return board().items(kind) |
               std::views::filter([*this](const Item& item) { return knows(item); });
    }

    /// The known item that covers a cell, or null.
    [[nodiscard]] const Item* item_at(Cell cell) const {
        return board().has_item(cell) && knows(board().item_at(cell)) ? &board().item_at(cell)
                                                                      : nullptr;
    }

    /// The same or, if there is none, the one that a mirror image would meet at that moment.
    [[nodiscard]] const Item* item_met_at(Cell cell) const {
        const Item* item = item_at(cell);
        return item == nullptr && has(TwistId::mirror) ? item_at(maze().opposite(cell)) : item;
    }

    /// The known arrow or mark on a cell, or null.
    [[nodiscard]] const Item* floor_item_at(Cell cell) const {
        const Item* item = board().floor_item_at(cell);
        return item != nullptr && knows(*item) ? item : nullptr;
    }

    [[nodiscard]] bool is_hazard(Cell cell) const { return game_->is_hazard(cell); }

    /// The move that `command` would make, judged as if no other snake were moving.
    [[nodiscard]] Move predict_move(Direction command) const {
        return game_->predict_move(self(), command);
    }

    /// Any command that is not a crash, or `none`.
    [[nodiscard]] Direction any_safe_command() const {
        const auto found = std::ranges::find(
            all_directions, Crash::none, [&](Direction way) { return predict_move(way).crash; });
        return found == all_directions.end() ? Direction::none : *found;
    }

private:
    [[nodiscard]] bool knows(const Item& item) const {
        return !has(TwistId::dark) || dark::is_known(item);
    }

    const Game* game_;
    SnakeId id_;
};

}  // namespace serpiente
