#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/seat.hpp"
#include "play/time.hpp"

namespace serpiente {

/// Something that a bot did wrong. It costs the bot a move, and nobody else anything.
struct BotFault {
    enum class Kind : std::uint8_t { late, hung, ended, unreachable, nonsense, flood };

    Kind kind = Kind::late;
    /// Printable English that can follow the bot's name: `ended with status 1`.
    std::string details;

    static constexpr bool is_lateness(Kind kind) {
        return kind == Kind::late || kind == Kind::hung;
    }
};

/// What became of asking a bot for one move.
struct BotAnswer {
    Direction command = Direction::none;
    std::string note;
    std::optional<Duration> time;  ///< How long it took, if it answered in time.
    std::optional<BotFault> fault;
};

class Bot;

/// The bots of one game, in the order of their snakes.
using Bots = std::vector<std::shared_ptr<Bot>>;

/// A player that someone has named on the command line. It takes a seat in one game after another.
/// Only bots/ can make one, so nothing that opens files can start a program.
class Bot : public Seat {
public:
    explicit Bot(std::string name) : name_(std::move(name)) {}

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Whether its answers may come with notes.
    [[nodiscard]] virtual bool can_speak() const { return false; }

    /// Seats it in a new game, whether or not its last has ended. `show` follows, for each state.
    virtual void begin_game(const GameHeader& header, const Bots& bots, SnakeId snake) = 0;

    /// Returns once it `is_ready`, or the time has passed.
    virtual void wait_for(Duration) const {}

    /// What it has done wrong since the last call, with states that asked for no move.
    virtual std::optional<BotFault> take_fault_between_moves() { return std::nullopt; }

    Direction command(const PlayerView& view) final {
        last_answer_ = answer(view);
        const auto& fault = last_answer_.fault;
        last_note_ = fault ? "Fault: it " + fault->details : last_answer_.note;
        return last_answer_.command;
    }
    [[nodiscard]] const BotAnswer& last_answer() const { return last_answer_; }

    /// What is shown and recorded with its last move: what it did wrong, or else its own note.
    [[nodiscard]] const std::string& last_note() const { return last_note_; }

protected:
    virtual BotAnswer answer(const PlayerView& view) = 0;

private:
    std::string name_;
    BotAnswer last_answer_;
    std::string last_note_;
};

/// Calls `visit` with the snake of each bot that had a move in the game's last step, and the bot.
void for_each_bot_that_moved(const Bots& bots, const GameHeader& header, const Game& game,
                             auto visit) {
    for (int number = header.people(); const auto& bot : bots) {
        const Snake& snake = game.snake(snake_id(number++));
        if (game.steps() > 0 && (snake.alive() || snake.last_step() == game.steps()))
            visit(snake.id, *bot);
    }
}

}  // namespace serpiente
