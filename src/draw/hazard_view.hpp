#pragma once

#include "draw/board_view.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// How a theme shows hazards. The colours are laid over its floor.
struct HazardStyle {
    Color wash;
    Color stripes;
    Color edge;                 ///< Of the line along the safe floor.
    int dots = 0;               ///< Across a cell, in a theme of sprites; 0 for smooth edges.
    float stripe_share = 0.5F;  ///< How much of the floor the stripes cover.

    /// Colours that stand out from this floor, and leave snakes and food plain to see.
    static HazardStyle on(Color floor, int dots = 0);

    friend bool operator==(const HazardStyle&, const HazardStyle&) = default;
};

/// Draws a game's hazards as slanting stripes, for any theme.
class HazardView {
public:
    void update(const Frame& frame, const HazardStyle& style, Damage& damage);
    void paint(Canvas canvas) const;

private:
    Frame frame_;
    HazardStyle style_;
    Region safe_area_;
    Image cell_;
};

}  // namespace serpiente
