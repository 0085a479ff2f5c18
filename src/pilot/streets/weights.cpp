#include "pilot/streets/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace serpiente::streets {
namespace {

/// Found by trial on a field of this side, at evenly spaced fills from empty to full.
constexpr double tuned_side = 30;
constexpr std::array<Weights, 6> tuned{{
    // distance       contact, partner, wall, outer, temperature
    {{0.6, 0.0, 0.0}, 0.0, 0.0, 0.0, 0.0, 1},
    {{0.6, 0.2, 0.3}, 0.3, 0.2, 0.5, 0.1, 1},
    {{0.8, 0.8, 0.5}, 1.2, 0.7, 1.0, 0.8, 3},
    {{1.3, 1.6, 1.8}, 2.2, 1.6, 1.4, 0.4, 5},
    {{2.0, 1.6, 1.8}, 3.0, 2.0, 1.4, 0.2, 6},
    {{2.0, 0.0, 0.0}, 0.6, 0.4, 0.6, 0.0, 4},
}};

}  // namespace

Weights weights_for(Point size, double fill) {
    assert(fill >= 0 && fill <= 1);
    const double position = fill * (tuned.size() - 1);
    const std::size_t row = std::min(static_cast<std::size_t>(position), tuned.size() - 2);
    const Weights& low = tuned.at(row);
    const Weights& high = tuned.at(row + 1);
    const auto mix = [&](double a, double b) {
        return std::lerp(a, b, position - static_cast<double>(row));
    };

    // On a larger field, the shape that a route leaves behind is in the way of more foods.
    const double scale = std::sqrt(size.x * size.y) / tuned_side;
    return {.distance = {mix(low.distance[0], high.distance[0]),
                         mix(low.distance[1], high.distance[1]) * scale,
                         mix(low.distance[2], high.distance[2]) * scale},
            .contact = mix(low.contact, high.contact) * scale,
            .partner = mix(low.partner, high.partner) * scale,
            .wall = mix(low.wall, high.wall) * scale,
            .outer = mix(low.outer, high.outer) * scale,
            .temperature = mix(low.temperature, high.temperature) * scale};
}

}  // namespace serpiente::streets
