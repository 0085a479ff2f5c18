#include "pilot/streets/first_routes.hpp"

#include <algorithm>
#include <utility>

#include "pilot/streets/loops.hpp"

namespace serpiente::streets {
namespace {

/// The way that `follow_direct_route` tries, or an empty one.
Route shortest_way(const SimulatedSnake& snake, SearchRandom& random) {
    constexpr Place unreached = StreetMap::nowhere;
    std::vector<Place> came_from(snake.map().places(), unreached);
    came_from[snake.head()] = snake.head();

    std::vector<Place> wave{snake.head()};
    std::vector<Place> next_wave;
    for (std::uint32_t time = snake.now(); !wave.empty(); ++time) {
        // Ties go to whichever is first in the wave, so this varies the route.
        if (random.one_in(4)) std::ranges::reverse(wave);
        for (const Place from : wave) {
            for (const Place to : snake.open_exits(from, time)) {
                if (to == StreetMap::nowhere || came_from[to] != unreached) continue;
                came_from[to] = from;
                next_wave.push_back(to);
                if (!snake.eats(to, time)) continue;

                Route route;
                for (Place at = to; at != snake.head(); at = came_from[at]) route.push_back(at);
                std::ranges::reverse(route);
                return route;
            }
        }
        std::swap(wave, next_wave);
        next_wave.clear();
    }
    return {};
}

}  // namespace

bool follow_direct_route(SimulatedSnake& snake, SearchRandom& random) {
    const Route way = shortest_way(snake, random);
    snake.follow(way);
    return !way.empty();
}

void follow_guaranteed_route(SimulatedSnake& snake) {
    Loops loops(snake.map(), snake.history().subspan(snake.tail_for(snake.length())));
    while (!snake.has_eaten()) snake.enter(loops.advance(snake.head()));
}

bool is_safe(const StreetMap& map, std::span<const Place> body, bool keeps_cycle) {
    // A body that covers both the spare cell and its neighbour has one place at both ends.
    if (body.front() == body.back()) return false;
    const auto leaves_streets = [&](Place from, Place to) { return !map.is_street({from, to}); };
    if (!keeps_cycle && std::ranges::adjacent_find(body, leaves_streets) == body.end()) return true;

    SimulatedSnake snake(map);
    if (!keeps_cycle) {
        if (!Loops(map, body).exist()) return false;
        snake.reset({.body = body});
        return !snake.reservations().form_closed_fence(snake.now());
    }

    // The body is laid down again by a snake that starts at its tail and keeps growing.
    snake.reset({.body = body.first(1), .keeps_cycle = true, .growth = map.area()});
    snake.follow(body.subspan(1));
    return snake.now() == body.size();
}

}  // namespace serpiente::streets
