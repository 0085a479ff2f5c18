#include "terminal/color_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace serpiente::terminal {
namespace {

constexpr Color first_in_cube = 16;
constexpr Color first_grey = 232;
constexpr Color table_size = 256;

/// Red, green and blue.
using Channels = std::array<int, 3>;

bool is_in_cube(Color color) { return color >= first_in_cube && color < first_grey; }

Channels place_in_cube(Color color) {
    const int place = color - first_in_cube;
    return {place / 36, place / 6 % 6, place % 6};
}

Color cube_color(Channels place) {
    return static_cast<Color>(first_in_cube + 36 * place[0] + 6 * place[1] + place[2]);
}

/// From 0 to 255, as xterm shows them.
Channels channels_of(Color color) {
    if (color >= first_grey) {
        const int level = 8 + 10 * (color - first_grey);
        return {level, level, level};
    }
    if (color < first_in_cube) return {color % 2 * 205, color / 2 % 2 * 205, color / 4 % 2 * 205};
    Channels channels = place_in_cube(color);
    for (int& channel : channels) channel = channel == 0 ? 0 : 55 + 40 * channel;
    return channels;
}

/// From 0 to 255 in steps that look even, to an eye that gives the three channels these weights.
float lightness(Color color, std::array<float, 3> weights) {
    const Channels channels = channels_of(color);
    float light = 0;
    for (std::size_t i = 0; i < channels.size(); ++i)
        light += weights[i] * static_cast<float>(channels[i] * channels[i]);
    return std::sqrt(light);
}

}  // namespace

Color blend(Color from, Color to, float part) {
    const auto between = [part](int a, int b) {
        return a + static_cast<int>(std::lround(part * static_cast<float>(b - a)));
    };
    if (from >= first_grey && to >= first_grey) return static_cast<Color>(between(from, to));
    if (!is_in_cube(from) || !is_in_cube(to)) return from;
    Channels place{};
    std::ranges::transform(place_in_cube(from), place_in_cube(to), place.begin(), between);
    return cube_color(place);
}

Color darker(Color color) {
    if (color >= first_grey) return static_cast<Color>(std::max(color - 4, int{first_grey}));
    if (!is_in_cube(color)) return color;
    Channels place = place_in_cube(color);
    for (int& level : place) level = std::max(level - 1, 0);
    return cube_color(place);
}

int color_distance(Color a, Color b) {
    const Channels x = channels_of(a);
    const Channels y = channels_of(b);
    int sum = 0;
    for (std::size_t i = 0; i < x.size(); ++i) sum += (x[i] - y[i]) * (x[i] - y[i]);
    return sum;
}

bool differ_in_brightness(Color a, Color b) {
    constexpr float least_gap = 30;
    const auto differ = [&](std::array<float, 3> weights) {
        return std::abs(lightness(a, weights) - lightness(b, weights)) >= least_gap;
    };
    return differ({0.11F, 0.79F, 0.10F}) && differ({0.29F, 0.68F, 0.03F});
}

Color set_apart(Color wanted, std::initializer_list<Color> others) {
    const auto is_apart = [&](Color color) {
        return std::ranges::all_of(others,
                                   [&](Color other) { return differ_in_brightness(color, other); });
    };
    if (is_apart(wanted)) return wanted;
    Color best = wanted;
    int least = std::numeric_limits<int>::max();
    for (Color color = first_in_cube; color < table_size; ++color) {
        const int distance = color_distance(color, wanted);
        if (distance >= least || !is_apart(color)) continue;
        least = distance;
        best = color;
    }
    return best;
}

}  // namespace serpiente::terminal
