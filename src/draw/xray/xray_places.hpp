#pragma once

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// Where the X-ray's cards go. One whose place is empty is left out.
struct XrayPlaces {
    static constexpr Vec card_size{280, 140};  ///< In units. A card is scaled to fit its place.
    static constexpr float least_legible_cell = 21;  ///< In units. Smaller cells get a close-up.

    Rect neck;
    Rect tail;
    Rect counters;
    Rect legend;
    Rect close_up;  ///< Of the cells round the head and the tail.

    friend bool operator==(const XrayPlaces&, const XrayPlaces&) = default;
};

}  // namespace serpiente
