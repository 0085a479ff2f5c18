#include "pilot/streets/compactness.hpp"

#include <algorithm>
#include <cassert>

namespace serpiente::streets {
namespace {

/// How far a column or row is from the middle, from -1 to 1.
float from_middle(int at, int side) {
    return static_cast<float>(2 * at) / static_cast<float>(side - 1) - 1;
}

/// Spreads a value for each place over a few cells each way.
void blur(std::vector<float>& values, const StreetMap& map) {
    constexpr float carried = 0.7F;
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
}

}  // namespace

Compactness::Compactness(const StreetMap& map) : place_rewards_(map.places()) {}

void Compactness::reset(const SimulatedSnake& snake, const Weights& weights) {
    assert(snake.steps() == 0);
    contact_ = weights[Weight::contact];
    partner_ = weights[Weight::partner];
    if (snake.map().is_small()) set_place_rewards(snake, weights);

    // Moving the tail back by one cell adds one to the life of every cell ahead of it.
    body_rewards_.assign(snake.start() + 1, 0);
    double reward = 0;
    for (std::uint32_t tail = snake.start(); tail-- > 0;) {
        const Place place = snake.history()[tail];
        const auto is_younger = [&](Place other) {
            return snake.free_from(other) > snake.free_from(place) &&
                   snake.free_from(other) != SimulatedSnake::never;
        };
        const auto contacts = std::ranges::count_if(snake.map().neighbours(place), is_younger);
        reward += place_reward(place) + contact_ * static_cast<double>(contacts);
        if (is_younger(snake.map().partner(place))) reward += partner_;
        body_rewards_[tail] = body_rewards_[tail + 1] + reward;
    }
}

void Compactness::set_place_rewards(const SimulatedSnake& snake, const Weights& weights) {
    const StreetMap& map = snake.map();
    const auto [width, height] = map.size();

    // Where the body is, with each cell counted by its life.
    std::vector<float> crowd(map.places());
    float body_x = 0;
    float body_y = 0;
    const auto length = static_cast<float>(snake.start());
    for (float age = 1; const Place place : snake.history()) {
        const float life = age++ / length;
        crowd[place] = life;
        body_x += life * from_middle(map.point(place).x, width) * 2 / (length + 1);
        body_y += life * from_middle(map.point(place).y, height) * 2 / (length + 1);
    }
    blur(crowd, map);

    for (Place place = 0; place < map.places(); ++place) {
        const Point p = map.point(place);
        const float x = from_middle(p.x, width);
        const float y = from_middle(p.y, height);
        const int walls = int{p.x == 0 || p.x == width - 1} + int{p.y == 0 || p.y == height - 1};
        place_rewards_[place] = static_cast<float>(
            weights[Weight::wall] * walls + weights[Weight::outer] * (x * x + y * y) +
            weights[Weight::side] * (x * body_x + y * body_y) +
            weights[Weight::crowd] * crowd[place]);
    }
}

double Compactness::of(const SimulatedSnake& snake) const {
    const std::uint32_t tail = snake.tail_for(snake.length() + 1);
    const auto life = [gone = tail + snake.length() - 1](std::uint32_t free_from) {
        return std::max(free_from, gone) - gone;
    };
    double sum = body_rewards_[std::min(tail, snake.start())];
    std::uint64_t contacts = 0;
    std::uint64_t partners = 0;
    for (const Place place : snake.history().subspan(std::max(tail, snake.start()))) {
        const std::uint32_t own = snake.free_from(place);
        const auto life_if_older = [&](Place other) {
            return life(snake.free_from(other) < own ? snake.free_from(other) : 0);
        };
        for (const Place other : snake.map().neighbours(place)) contacts += life_if_older(other);
        partners += life_if_older(snake.map().partner(place));
        sum += place_reward(place) * static_cast<float>(life(own));
    }
    sum += contact_ * static_cast<double>(contacts) + partner_ * static_cast<double>(partners);
    return sum / (snake.length() + 1);
}

}  // namespace serpiente::streets
