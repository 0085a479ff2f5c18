#include "pilot/streets/first_routes.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "pilot/streets/loops.hpp"

namespace serpiente::streets {
namespace {

/// The way that `follow_direct_route` tries, or an empty one. This is A*: a step either comes
/// nearer to the goal, and is tried at once, or adds two to the whole way, and is put off.
Route shortest_way(const SimulatedSnake& snake, Place goal, SearchRandom& random) {
    struct Arrival {
        Step step;
        std::uint32_t time = 0;
    };
    const StreetMap& map = snake.map();
    const auto distance = [&](Place place) {
        return steps_between(map.point(place), map.point(goal));
    };
    constexpr Place unreached = StreetMap::nowhere;
    std::vector<Place> came_from(map.places(), unreached);
    std::vector<Arrival> nearest{{{snake.head(), snake.head()}, snake.now() - 1}};
    std::vector<Arrival> put_off;

    while (!nearest.empty()) {
        const auto [step, time] = nearest.back();
        nearest.pop_back();
        if (came_from[step.to] == unreached) {
            came_from[step.to] = step.from;
            if (time >= snake.now() && snake.eats(step.to, time)) {
                Route route;
                for (Place at = step.to; at != snake.head(); at = came_from[at])
                    route.push_back(at);
                std::ranges::reverse(route);
                return route;
            }
            auto exits = snake.open_exits(step.to, time + 1);
            if (random.one_in(4)) std::swap(exits[0], exits[1]);  // This varies the route.
            for (const Place to : exits) {
                if (to == StreetMap::nowhere) continue;
                auto& list = distance(to) < distance(step.to) ? nearest : put_off;
                list.push_back({{step.to, to}, time + 1});
            }
        }
        if (nearest.empty()) std::swap(nearest, put_off);
    }
    return {};
}

}  // namespace

bool follow_direct_route(SimulatedSnake& snake, Place goal, SearchRandom& random) {
    const Route way = shortest_way(snake, goal, random);
    snake.follow(way);
    return !way.empty();
}

void follow_guaranteed_route(SimulatedSnake& snake) {
    Loops loops(snake.map(), snake.history().subspan(snake.tail_for(snake.length())));
    while (!snake.has_eaten()) {
        // A bulge that was skipped is spliced in, so this also takes both beside the spare cell.
        const Place next = loops.advance(snake.head());
        assert(snake.head() != snake.map().spare() || snake.can_enter(next));
        snake.enter(next);
    }
}

}  // namespace serpiente::streets
