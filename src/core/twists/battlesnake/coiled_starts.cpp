// A snake starts on one cell, with two more to gain. On an open field that cell is near a corner or
// the middle of an edge, and in a maze it is the maze's own start.

#include "core/twists/battlesnake/coiled_starts.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/twists/twist.hpp"

namespace serpiente::coiled_starts {
namespace {

/// On a smaller field the places would be too close together.
constexpr int least_side = 7;

/// The eight places, in the order in which snakes take them. A coin says which four come first.
std::array<Point, 8> shuffled_places(const GameState& state) {
    const Region floor = state.maze().floor_area();
    const Point low = floor.corner + Point{1, 1};
    const Point high = floor.corner + floor.size - Point{2, 2};
    const Point middle = centre_of(floor);
    std::array<Point, 8> places{{low,
                                 {low.x, high.y},
                                 {high.x, low.y},
                                 high,
                                 {low.x, middle.y},
                                 {middle.x, low.y},
                                 {middle.x, high.y},
                                 {high.x, middle.y}}};

    const ItemRandom random = state.random(RandomPurpose::start_order, 0);
    for (std::uint32_t i = 0; i < places.size(); ++i)
        std::swap(places.at(i), places.at(i - random.below(i % 4 + 1, i)));
    if (random.below(2, places.size()) == 1) std::ranges::rotate(places, places.begin() + 4);
    return places;
}

/// A snake that nobody steers goes this way, which is towards the centre.
Direction inwards(const Maze& maze, Point place) {
    const Point way = centre_of(maze.floor_area()) - place;
    if (std::abs(way.x) >= std::abs(way.y)) return way.x > 0 ? Direction::right : Direction::left;
    return way.y > 0 ? Direction::down : Direction::up;
}

void coil_snakes(GameState& state) {
    for (const Snake& snake : state.snakes()) {
        for (const Segment& part : state.body(snake)) state.board.vacate(part.cell);
    }

    const Maze& maze = state.maze();
    const bool is_open = is_open_field(maze);
    const auto places = shuffled_places(state);
    for (Snake& snake : state.snakes()) {
        if (is_open) {
            snake.head = maze.cell(places.at(snake.id));
            snake.heading = inwards(maze, places.at(snake.id));
        }
        snake.tail = snake.old_tail = snake.head;
        snake.growth = std::exchange(snake.length, 1) - 1;
        state.board.enter(snake.head, {.in = snake.heading, .owner = snake.id});
    }
}

}  // namespace

bool is_open_field(const Maze& maze) {
    const Point size = maze.floor_size();
    return std::min(size.x, size.y) >= least_side && maze.is_all_floor();
}

}  // namespace serpiente::coiled_starts

namespace serpiente {

const Twist coiled_starts_twist{.on_start = coiled_starts::coil_snakes};

}  // namespace serpiente
