#include "net/boards.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "net/limits.hpp"

namespace serpiente::net {
namespace {

/// A snake that stands may be in the way of another, so this tries again until nobody crashes.
void step_without_crashes(Game& game, const Commands& commands) {
    for (PerSnake<bool> held{};;) {
        Game next = game;
        next.step_holding(commands, held);
        bool crashed = false;
        for (const Snake& snake : game.steered_snakes()) {
            if (!snake.alive() || next.snake(snake.id).alive()) continue;
            if (std::exchange(held[snake.id], true)) return;  // Standing does not save it.
            crashed = true;
        }
        if (crashed) continue;
        if (next.running()) game = std::move(next);
        return;
    }
}

}  // namespace

Boards::Boards(const Setup& setup, int seats, bool separate) : seats_(seats), separate_(separate) {
    if (setup.snakes != (separate ? 1 : seats)) throw Error("the seats and the snakes differ");
    games_.assign(static_cast<std::size_t>(separate ? seats : 1), Game(setup));
}

void Boards::step(const Commands& commands) {
    ++steps_;
    for (std::size_t board = 0; Game & game : games_) game.step(commands_for(board++, commands));
}

void Boards::step_undecided(const Commands& commands) {
    ++steps_;
    for (std::size_t board = 0; Game & game : games_)
        step_without_crashes(game, commands_for(board++, commands));
}

Direction Boards::cautious_command(SnakeId seat) const {
    const Snake& snake = snake_of(seat);
    const Direction right = clockwise(snake.heading);
    for (const Direction way : {Direction::none, right, !right}) {
        if (game_of(seat).predict_move(snake, way).crash == Crash::none) return way;
    }
    return Direction::none;
}

bool Boards::running() const {
    return steps_ < max_round_steps && std::ranges::any_of(games_, &Game::running) &&
           std::ranges::count(games_, Status::won, &Game::status) == 0;
}

std::optional<SnakeId> Boards::winner() const {
    if (running()) return std::nullopt;
    if (!separate_ && seats_ > 1) return games_.front().winner();

    const auto result = [this](SnakeId seat) {
        return std::pair(game_of(seat).status() == Status::won, snake_of(seat).foods_eaten);
    };
    const SnakeId best = std::ranges::max(seats(), {}, result);
    const bool is_alone = std::ranges::count(seats(), result(best), result) == 1;
    return is_alone && (seats_ > 1 || result(best).first) ? std::optional(best) : std::nullopt;
}

int Boards::step_ms() const {
    const auto pace = [](const Game& game) { return std::pair(!game.running(), game.step_ms()); };
    return std::max(std::ranges::min_element(games_, {}, pace)->step_ms(), 1);
}

std::uint16_t Boards::checksum() const {
    Hash hash;
    for (const Game& game : games_) hash.add_all(game.checksum());
    return static_cast<std::uint16_t>(hash.value());
}

}  // namespace serpiente::net
