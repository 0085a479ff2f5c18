#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "core/game.hpp"

namespace serpiente::net {

/// The state of an online round: one board that every seat shares or, in a race, a board for each.
/// Like a Game, it is a value. Seats are numbered as the snakes of a shared board are.
class Boards {
public:
    /// Throws Error if the setup cannot be played, or has the wrong number of snakes.
    Boards(const Setup& setup, int seats, bool separate);

    /// `commands` has one for each seat.
    void step(const Commands& commands);

    /// The same as a guess, in which nothing is decided. A snake that would crash stands still,
    /// and so does a board whose game would end.
    void step_undecided(const Commands& commands);

    [[nodiscard]] auto seats() const {
        return std::views::iota(0, seats_) |
               std::views::transform([](int n) { return snake_id(n); });
    }
    [[nodiscard]] int seat_count() const { return seats_; }
    [[nodiscard]] bool are_separate() const { return separate_; }
    [[nodiscard]] std::span<const Game> games() const { return games_; }
    [[nodiscard]] const Game& game_of(SnakeId seat) const { return games_[separate_ ? seat : 0]; }
    [[nodiscard]] const Snake& snake_of(SnakeId seat) const {
        return game_of(seat).snake(separate_ ? first_snake : seat);
    }

    /// Whether a seat's snake takes a command on the next step.
    [[nodiscard]] bool is_playing(SnakeId seat) const {
        return game_of(seat).running() && snake_of(seat).alive();
    }

    /// Straight on, unless the snake would crash there and has another way.
    [[nodiscard]] Direction cautious_command(SnakeId seat) const;

    [[nodiscard]] int steps() const { return steps_; }

    /// A race ends when the first board is won, or the last is lost.
    [[nodiscard]] bool running() const;
    [[nodiscard]] std::optional<SnakeId> winner() const;

    /// The boards of a race keep in step, at the pace of the quickest.
    [[nodiscard]] int step_ms() const;
    [[nodiscard]] std::uint16_t checksum() const;

private:
    [[nodiscard]] Commands commands_for(std::size_t board, const Commands& commands) const {
        return separate_ ? Commands{commands.at(board)} : commands;
    }

    std::vector<Game> games_;
    int seats_;
    bool separate_;
    int steps_ = 0;
};

}  // namespace serpiente::net
