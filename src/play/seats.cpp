#include "play/seats.hpp"

#include <algorithm>
#include <cassert>

namespace serpiente {

Seats::Seats() {
    for (auto& seat : seats_) seat = std::make_unique<PersonSeat>();
}

Seats::Seats(const GameHeader& header, const Bots& bots) : Seats() {
    assert(bots.size() == header.bots.size());
    int number = header.people();
    for (const auto& bot : bots) {
        const SnakeId snake = snake_id(number++);
        bot->begin_game(header, bots, snake);
        seats_[snake] = bot;
    }
    for (const Strength strength : header.rivals) {
        const SnakeId snake = snake_id(number++);
        assign(snake, std::make_unique<PilotSeat>(make_rival(strength, snake)));
    }
    if (header.autopilot) assign(first_snake, std::make_unique<PilotSeat>(make_autopilot()));
}

void Seats::assign(SnakeId snake, std::unique_ptr<Seat> seat) {
    assert(seat != nullptr);
    seats_[snake] = std::move(seat);
}

bool Seats::has_living_person(const Game& game) const {
    return std::ranges::any_of(game.steered_snakes(), [&](const Snake& snake) {
        return snake.alive() && is_person(snake.id);
    });
}

void Seats::show(const Game& game) {
    for (const auto& seat : seats_) seat->show(game);
}

bool Seats::are_ready() const { return std::ranges::all_of(seats_, &Seat::is_ready); }

Commands Seats::next_commands(const Game& game) {
    Commands commands{};
    for (const Snake& snake : game.steered_snakes()) {
        if (snake.alive()) commands[snake.id] = seats_[snake.id]->command({game, snake.id});
    }
    return commands;
}

void Seats::clear_turns() {
    for (const auto& seat : seats_) {
        if (TurnQueue* turns = seat->turn_queue()) turns->clear();
    }
}

}  // namespace serpiente
