#include "pilot/streets/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace serpiente::streets {

const WeightTable tuned_weights{{
    {1.08F, 1.19F, 1.14F, 1.04F, 1.04F, 1.12F},   // step
    {0.09F, 0.19F, 0.97F, 3.27F, 4.85F, 4.95F},   // wrong_way
    {0.86F, 0.78F, 1.09F, 1.96F, 2.63F, 2.19F},   // next_food
    {0.03F, 0.26F, 0.72F, 1.30F, 1.11F, 0.23F},   // later_food
    {0.00F, 0.07F, 0.25F, 1.17F, 1.39F, 0.27F},   // latest_food
    {0.07F, 0.47F, 2.18F, 3.46F, 4.50F, 1.24F},   // contact
    {0.03F, 0.22F, 1.07F, 1.24F, 1.01F, 0.29F},   // stale_contact
    {0.03F, 0.09F, 0.23F, 0.42F, 0.41F, 0.12F},   // diagonal
    {0.03F, 0.15F, 0.20F, 1.35F, 1.54F, 0.22F},   // partner
    {0.06F, 0.51F, 1.69F, 2.03F, 2.58F, 0.87F},   // wall
    {0.07F, 0.46F, 0.70F, 0.63F, 0.18F, 0.07F},   // outer
    {0.01F, 0.06F, 0.00F, 0.60F, 1.39F, 1.13F},   // side
    {0.10F, 0.32F, 1.19F, 1.12F, 0.16F, 0.17F},   // far_wall
    {0.16F, 0.44F, 1.08F, 0.42F, 1.01F, 1.57F},   // crowd
    {0.08F, 0.32F, 1.28F, 1.13F, 0.26F, 0.39F},   // close_crowd
    {0.23F, 0.74F, 1.21F, 1.43F, 2.26F, 0.71F},   // near_food
    {0.03F, 0.08F, 0.17F, 0.40F, 0.96F, 0.37F},   // near_head
    {0.09F, 0.26F, 0.52F, 0.54F, 0.29F, 0.21F},   // near_tail
    {1.99F, 8.01F, 14.53F, 8.04F, 2.56F, 1.84F},  // ring
    {0.40F, 0.42F, 1.21F, 1.73F, 2.24F, 1.61F},   // temperature
}};

Weights weights_for(const WeightTable& table, Point size, double fill) {
    assert(fill >= 0 && fill <= 1);
    constexpr std::size_t spans = std::tuple_size_v<WeightByFill> - 1;
    const double position = fill * spans;
    const std::size_t column = std::min(static_cast<std::size_t>(position), spans - 1);
    const auto share = static_cast<float>(position - static_cast<double>(column));
    Weights weights;
    std::ranges::transform(table, weights.values.begin(), [&](const WeightByFill& row) {
        return std::lerp(row.at(column), row.at(column + 1), share);
    });

    // On a larger field, the shape that a route leaves behind is in the way of more foods.
    for (auto i = static_cast<std::size_t>(Weight::later_food); i < weight_count; ++i)
        weights.values[i] *= std::sqrt(static_cast<float>(size.x * size.y)) / 30;
    return weights;
}

}  // namespace serpiente::streets
