#include "pilot/streets/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace serpiente::streets {

const WeightTable tuned_weights{{
    {1.08F, 1.18F, 1.15F, 1.05F, 1.10F, 1.12F},   // step
    {0.09F, 0.15F, 0.94F, 3.32F, 4.85F, 4.95F},   // wrong_way
    {0.86F, 0.79F, 1.14F, 1.68F, 2.39F, 2.19F},   // next_food
    {0.03F, 0.27F, 0.76F, 1.17F, 1.04F, 0.23F},   // later_food
    {0.00F, 0.09F, 0.21F, 1.03F, 1.27F, 0.27F},   // latest_food
    {0.07F, 0.46F, 2.21F, 3.20F, 4.11F, 1.26F},   // contact
    {0.03F, 0.25F, 1.13F, 1.22F, 0.83F, 0.28F},   // stale_contact
    {0.03F, 0.09F, 0.20F, 0.28F, 0.35F, 0.12F},   // diagonal
    {0.03F, 0.16F, 0.20F, 1.14F, 1.04F, 0.19F},   // partner
    {0.06F, 0.58F, 1.61F, 2.29F, 2.80F, 0.89F},   // wall
    {0.07F, 0.49F, 0.85F, 0.74F, 0.25F, 0.07F},   // outer
    {0.01F, 0.06F, 0.00F, 0.65F, 1.33F, 1.15F},   // side
    {0.10F, 0.32F, 1.11F, 1.06F, 0.43F, 0.14F},   // far_wall
    {0.16F, 0.40F, 1.20F, 0.98F, 1.48F, 1.54F},   // crowd
    {0.08F, 0.28F, 1.26F, 1.51F, 1.26F, 0.42F},   // close_crowd
    {0.23F, 0.68F, 1.25F, 1.67F, 2.23F, 0.74F},   // near_food
    {0.03F, 0.10F, 0.19F, 0.53F, 1.13F, 0.38F},   // near_head
    {0.09F, 0.27F, 0.50F, 0.57F, 0.60F, 0.20F},   // near_tail
    {2.00F, 8.00F, 14.00F, 9.00F, 6.00F, 2.00F},  // ring
    {0.40F, 0.40F, 1.20F, 2.00F, 2.40F, 1.60F},   // temperature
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
    for (std::size_t i = static_cast<std::size_t>(Weight::later_food); i < weight_count; ++i)
        weights.values[i] *= std::sqrt(static_cast<float>(size.x * size.y)) / 30;
    return weights;
}

}  // namespace serpiente::streets
