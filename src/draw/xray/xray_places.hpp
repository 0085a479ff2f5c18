#pragma once

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// The smallest cell, in pixels, that has room for a section's code.
inline constexpr int least_cell_for_a_code = 18;

/// Whether cells of this many pixels are too small to read, on a page with this unit.
constexpr bool needs_close_up(int cell, float unit) {
    return cell < least_cell_for_a_code || real(cell) < 21 * unit;
}

/// Where the X-ray's cards go. Each is scaled to fit its place, and left out if that is empty.
struct XrayPlaces {
    Rect neck;
    Rect tail;
    Rect counters;
    Rect legend;
    Rect close_up;  ///< Of the cells round the head and the tail.
};

}  // namespace serpiente
