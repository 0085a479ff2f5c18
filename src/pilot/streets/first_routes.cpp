#include "pilot/streets/first_routes.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace serpiente::streets {

std::optional<Route> direct_route(const SimulatedSnake& snake, SearchRandom& random) {
    assert(snake.steps() == 0);
    constexpr Place unreached = 0;  // A corner of the ring.
    std::vector<Place> came_from(snake.map().places(), unreached);
    came_from[snake.head()] = snake.head();

    std::vector<Place> wave{snake.head()};
    std::vector<Place> next_wave;
    for (std::uint32_t time = snake.now(); !wave.empty(); ++time) {
        // Ties go to whichever is first in the wave, so this varies the route.
        if (random.one_in(4)) std::ranges::reverse(wave);
        for (const Place from : wave) {
            for (const Place to : snake.map().exits(from)) {
                if (came_from[to] != unreached || snake.free_from(to) > time) continue;
                came_from[to] = from;
                next_wave.push_back(to);
                if (!snake.is_food(to)) continue;

                Route route;
                for (Place at = to; at != snake.head(); at = came_from[at]) route.push_back(at);
                std::ranges::reverse(route);
                return route;
            }
        }
        std::swap(wave, next_wave);
        next_wave.clear();
    }
    return std::nullopt;
}

// Two partners share two exits, so if both leave along their rows, or both along their columns,
// each exit is entered once. Any such choice for every pair therefore makes loops that pass through
// every cell. Changing the choice for partners on two different loops splices those into one.
Route guaranteed_route(const SimulatedSnake& snake) {
    assert(snake.steps() == 0);
    const StreetMap& map = snake.map();
    std::vector<bool> by_column(map.places());
    std::vector<bool> on_snakes_loop(map.places());
    const auto next = [&](Place place) { return map.exits(place)[by_column[place] ? 1 : 0]; };
    const auto switch_exits = [&](Place place) {
        by_column[place].flip();
        by_column[map.partner(place)].flip();
    };
    const auto mark_loop = [&](Place place) {
        for (; !on_snakes_loop[place]; place = next(place)) on_snakes_loop[place] = true;
    };

    // Choose the exits so that one loop holds the whole body.
    for (Place place = 0; place < map.places(); ++place) {
        if (map.is_floor(place)) by_column[place] = !map.is_floor(map.exits(place)[0]);
    }
    const auto body = snake.history();
    for (std::size_t i = 0; i + 1 < body.size(); ++i) {
        if (next(body[i]) != body[i + 1]) switch_exits(body[i]);
    }
    mark_loop(snake.head());

    // Follow that loop, and splice in each other loop that it meets. The body is on none of them,
    // so a splice only puts more free cells ahead of the head.
    Route route;
    for (Place at = snake.head(); !snake.is_food(at); at = route.back()) {
        const Place partner = map.partner(at);
        if (map.is_floor(partner) && !on_snakes_loop[partner]) {
            mark_loop(partner);
            switch_exits(at);
        }
        route.push_back(next(at));
    }
    return route;
}

}  // namespace serpiente::streets
