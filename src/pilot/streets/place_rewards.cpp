#include "pilot/streets/place_rewards.hpp"

#include <algorithm>
#include <cmath>

namespace serpiente::streets {
namespace {

/// How far a column or row is from the middle, from -1 to 1.
float from_middle(int at, int side) {
    return static_cast<float>(2 * at) / static_cast<float>(side - 1) - 1;
}

/// Blurs values along rows and columns. The share `carried` of each goes on to the next cell.
std::vector<float> blurred(std::vector<float> values, const StreetMap& map, float carried) {
    const auto carry = [&](Point from, Point to) {
        float& value = values[map.place(to)];
        value += carried * (values[map.place(from)] - value);
    };
    const auto [width, height] = map.size();
    for (int x = 1; x < width; ++x) {
        for (int y = 0; y < height; ++y) carry({x - 1, y}, {x, y});
    }
    for (int x = width - 1; x > 0; --x) {
        for (int y = 0; y < height; ++y) carry({x, y}, {x - 1, y});
    }
    for (int y = 1; y < height; ++y) {
        for (int x = 0; x < width; ++x) carry({x, y - 1}, {x, y});
    }
    for (int y = height - 1; y > 0; --y) {
        for (int x = 0; x < width; ++x) carry({x, y}, {x, y - 1});
    }
    return values;
}

/// Takes `cost` from the reward of the place `centre`, and less from others the farther they are.
void add_cost_near(std::vector<float>& rewards, const StreetMap& map, Place centre, float cost,
                   float reach) {
    std::vector<float> by_steps(static_cast<std::size_t>(map.size().x + map.size().y + 3));
    for (float steps = 0; float& each : by_steps) each = cost * std::exp(-steps++ / reach);
    for (Place place = 0; place < map.places(); ++place) {
        const int steps = steps_between(map.point(place), map.point(centre));
        rewards[place] -= by_steps[static_cast<std::size_t>(steps)];
    }
}

}  // namespace

std::vector<float> place_rewards(const SimulatedSnake& snake, Place food, const Weights& weights) {
    using enum Weight;
    const StreetMap& map = snake.map();
    const auto [width, height] = map.size();

    // Where the body is, with each cell counted by its life.
    std::vector<float> lives(map.places());
    float body_x = 0;
    float body_y = 0;
    const auto length = static_cast<float>(snake.start());
    for (float steps_left = 1; const Place place : snake.history()) {
        const float life = steps_left++ / length;
        lives[place] = life;
        body_x += life * from_middle(map.point(place).x, width) * 2 / (length + 1);
        body_y += life * from_middle(map.point(place).y, height) * 2 / (length + 1);
    }
    const std::vector<float> crowds = blurred(lives, map, 0.7F);
    const std::vector<float> close_crowds = blurred(lives, map, 0.4F);

    std::vector<float> rewards(map.places());
    for (Place place = 0; place < map.places(); ++place) {
        const Point p = map.point(place);
        const float x = from_middle(p.x, width);
        const float y = from_middle(p.y, height);
        const float towards_body = x * body_x + y * body_y;
        const int walls = int{p.x == 0 || p.x == width - 1} + int{p.y == 0 || p.y == height - 1};
        rewards[place] =
            static_cast<float>(walls) * (weights[wall] - weights[far_wall] * towards_body) +
            weights[outer] * (x * x + y * y) + weights[side] * towards_body +
            weights[crowd] * crowds[place] + weights[close_crowd] * close_crowds[place];
    }

    // By the time that the head has crossed the field, the tail will be that much farther on.
    const float across = std::sqrt(static_cast<float>(map.area()));
    const Place future_tail =
        snake.history()[static_cast<std::size_t>(std::min(across, length - 1))];
    add_cost_near(rewards, map, food, weights[near_food], across / 6);
    add_cost_near(rewards, map, snake.head(), weights[near_head], across / 6);
    add_cost_near(rewards, map, future_tail, weights[near_tail], across / 3);
    return rewards;
}

}  // namespace serpiente::streets
