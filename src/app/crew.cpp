#include "app/crew.hpp"

namespace serpiente {

Crew::Crew(const GameHeader& header) {
    for (auto snake = static_cast<std::size_t>(header.people()); const auto rival : header.rivals) {
        pilots_.at(snake) = make_rival(rival, snake);
        ++snake;
    }
    if (header.autopilot) pilots_.front() = make_autopilot();
}

bool Crew::drives(int snake) const {
    return pilots_.at(static_cast<std::size_t>(snake)) != nullptr;
}

bool Crew::drives_all(const Game& game) const {
    for (int i = 0; i < game.setup().snakes; ++i) {
        if (game.snake(i).alive() && !drives(i)) return false;
    }
    return true;
}

void Crew::command(const Game& game, Commands& commands) {
    for (int i = 0; i < game.setup().snakes; ++i) {
        const auto place = static_cast<std::size_t>(i);
        if (drives(i) && game.snake(i).alive()) commands[place] = pilots_[place]->steer({game, i});
    }
}

std::span<const Cell> Crew::route() const {
    return drives(0) ? pilots_.front()->route() : std::span<const Cell>();
}

}  // namespace serpiente
