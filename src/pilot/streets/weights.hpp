#pragma once

#include <array>

#include "core/direction.hpp"

namespace serpiente::streets {

/// The shares of the body, oldest first, that each of a route's floods leaves out. With none left
/// out, a flood tells the way to the next food; the others hint at the foods after that.
inline constexpr std::array horizons{0.0, 0.25, 0.55};

/// What the features of a position are worth, in steps.
struct Weights {
    std::array<double, horizons.size()> distance{};  ///< The mean way to a free cell.
    double contact = 0;                              ///< Body that lies against body.
    double partner = 0;      ///< Body that takes both of two partners, and so blocks no free cell.
    double wall = 0;         ///< Body that lies against the border.
    double outer = 0;        ///< Body that lies far from the middle.
    double temperature = 0;  ///< How much worse a route the search will accept, at first.
};

/// The weights for a snake that covers the share `fill` of a field.
Weights weights_for(Point size, double fill);

}  // namespace serpiente::streets
