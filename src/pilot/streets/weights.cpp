#include "pilot/streets/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace serpiente::streets {

// The columns are in the order of `Weight`.
const WeightTable tuned_weights{{
    {{1.02, 0.30, 0.76, 0.02, 0.02, 0.24, 0.40, 0.04, 0.03, 0.02, 0.02, 0.03, 0.14, 0.40}},
    {{1.04, 0.40, 0.60, 0.30, 0.30, 0.20, 0.45, 0.25, 0.22, 0.48, 0.32, 0.05, 0.45, 0.40}},
    {{1.04, 0.70, 0.86, 1.00, 0.55, 0.25, 0.48, 1.05, 0.77, 0.98, 0.66, 0.30, 1.20, 1.20}},
    {{1.02, 0.70, 1.45, 1.68, 1.82, 0.23, 0.42, 1.95, 1.80, 1.44, 0.52, 0.80, 1.10, 2.00}},
    {{1.09, 0.70, 2.25, 1.90, 1.90, 0.28, 0.44, 3.00, 2.03, 1.85, 0.05, 0.90, 1.65, 2.40}},
    {{1.04, 0.70, 2.28, 0.26, 0.32, 0.25, 0.52, 0.68, 0.30, 0.65, 0.02, 0.95, 1.40, 1.60}},
}};

Weights weights_for(const WeightTable& table, Point size, double fill) {
    assert(fill >= 0 && fill <= 1);
    const double position = fill * static_cast<double>(table.size() - 1);
    const std::size_t row = std::min(static_cast<std::size_t>(position), table.size() - 2);
    Weights weights;
    std::ranges::transform(table.at(row).values, table.at(row + 1).values, weights.values.begin(),
                           [&](double low, double high) {
                               return std::lerp(low, high, position - static_cast<double>(row));
                           });

    // On a larger field, the shape that a route leaves behind is in the way of more foods.
    using enum Weight;
    for (const Weight weight :
         {later_food, latest_food, contact, partner, wall, outer, side, crowd, temperature}) {
        weights[weight] *= std::sqrt(size.x * size.y) / 30;
    }
    return weights;
}

}  // namespace serpiente::streets
