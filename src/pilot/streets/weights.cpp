#include "pilot/streets/weights.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace serpiente::streets {

// The columns are in the order of `Weight`.
const WeightTable tuned_weights{{
    {{1.01, 0.20, 0.83, 0.01, 0.01, 0.24, 0.43, 0.04, 0.03, 0.02, 0.04, 0.01, 0.12, 0.40}},
    {{1.02, 0.45, 0.68, 0.20, 0.15, 0.22, 0.45, 0.35, 0.18, 0.46, 0.39, 0.08, 0.28, 0.40}},
    {{1.02, 1.20, 0.80, 0.62, 0.28, 0.24, 0.46, 1.48, 0.48, 1.21, 0.58, 0.15, 1.00, 1.20}},
    {{1.01, 3.50, 1.25, 1.06, 0.96, 0.23, 0.43, 2.23, 1.45, 1.74, 0.46, 0.75, 0.70, 2.00}},
    {{1.04, 5.00, 1.93, 1.05, 0.95, 0.26, 0.45, 3.15, 1.21, 2.17, 0.08, 1.10, 1.07, 2.40}},
    {{1.02, 5.00, 2.04, 0.23, 0.16, 0.24, 0.48, 0.94, 0.25, 0.68, 0.01, 1.07, 1.40, 1.60}},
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
