#pragma once

#include <array>

#include "core/direction.hpp"

namespace serpiente::streets {

/// For each flood fill of a route, the share of the body that is cut off the tail end. With nothing
/// cut, a fill tells the way to the next food; the others estimate the foods after that.
inline constexpr std::array tail_cuts{0.0, 0.25, 0.55};

/// What the features of a position are worth, in steps.
struct Weights {
    std::array<double, tail_cuts.size()> distance{};  ///< The mean way to a free cell.
    double contact = 0;                               ///< Body that lies against body.
    double partner = 0;      ///< Body that takes both of two partners, and so blocks no free cell.
    double wall = 0;         ///< Body that lies against the border.
    double outer = 0;        ///< Body that lies far from the middle.
    double temperature = 0;  ///< How much worse a route the search will accept, at first.
};

/// The weights for a snake that covers the share `fill` of a field.
Weights weights_for(Point size, double fill);

}  // namespace serpiente::streets
