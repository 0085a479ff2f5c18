#pragma once

#include <memory>

#include "play/bot.hpp"

namespace serpiente {

/// Who steers each snake of one game.
class Seats {
public:
    /// A person in every seat.
    Seats();

    /// The rivals that the header names, the autopilot if it steers the first snake, and people.
    /// If it names any bots, they must be given.
    explicit Seats(const GameHeader& header, const Bots& bots = {});

    void assign(SnakeId snake, std::unique_ptr<Seat> seat);
    [[nodiscard]] Seat& operator[](SnakeId snake) const { return *seats_[snake]; }

    [[nodiscard]] bool is_person(SnakeId snake) const {
        return seats_[snake]->turn_queue() != nullptr;
    }

    /// Whether a person steers any living snake.
    [[nodiscard]] bool has_living_person(const Game& game) const;

    /// Shows the game to every seat. Call it before the first step, and after each.
    void show(const Game& game);

    /// Whether `next_commands` would return at once.
    [[nodiscard]] bool are_ready() const;

    /// Asks the seat of each living snake for its command. Call it once before each step.
    Commands next_commands(const Game& game);

    /// Forgets the turns that people have asked for and their snakes have yet to make.
    void clear_turns();

private:
    PerSnake<std::shared_ptr<Seat>> seats_;  // A bot outlives its games.
};

}  // namespace serpiente
