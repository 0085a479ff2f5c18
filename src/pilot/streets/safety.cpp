#include "pilot/streets/safety.hpp"

#include <algorithm>

#include "pilot/streets/loops.hpp"

namespace serpiente::streets {
namespace {

/// The body is laid down again by a snake that starts at its tail and keeps growing.
bool is_part_of_one_cycle(SimulatedSnake& snake, std::span<const Place> body) {
    snake.reset({.body = body.first(1), .keeps_cycle = true, .growth = snake.map().area()});
    snake.follow(body.subspan(1));
    return snake.now() == body.size();
}

bool can_splice_every_loop(SimulatedSnake& snake, std::span<const Place> body) {
    const StreetMap& map = snake.map();
    const auto leaves_streets = [&](Place from, Place to) { return !map.is_street({from, to}); };
    if (std::ranges::adjacent_find(body, leaves_streets) == body.end()) return true;
    if (!Loops(map, body).exist()) return false;
    snake.reset({.body = body});
    return !snake.reservations().form_closed_fence(snake.now());
}

}  // namespace

bool is_safe(SimulatedSnake& snake, std::span<const Place> body, bool keeps_cycle) {
    // A body that covers both the spare cell and its neighbour has their place twice.
    if (std::ranges::count(body, snake.map().spare()) > 1) return false;
    return keeps_cycle ? is_part_of_one_cycle(snake, body) : can_splice_every_loop(snake, body);
}

}  // namespace serpiente::streets
