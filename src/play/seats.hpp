#pragma once

#include <memory>

#include "play/seat.hpp"

namespace serpiente {

/// Who steers each snake of one game.
class Seats {
public:
    /// A person in every seat.
    Seats();

    /// The rivals that the header names, the autopilot if it steers the first snake, and people.
    explicit Seats(const GameHeader& header);

    void assign(SnakeId snake, std::unique_ptr<Seat> seat);
    [[nodiscard]] Seat& operator[](SnakeId snake) const { return *seats_[snake]; }

    [[nodiscard]] bool is_person(SnakeId snake) const {
        return seats_[snake]->turn_queue() != nullptr;
    }

    /// Whether a person steers any living snake.
    [[nodiscard]] bool has_living_person(const Game& game) const;

    /// Asks the seat of each living snake for its command. Call it once before each step.
    Commands next_commands(const Game& game);

    /// Forgets the turns that people have asked for and their snakes have yet to make.
    void clear_turns();

private:
    PerSnake<std::unique_ptr<Seat>> seats_;
};

}  // namespace serpiente
