#pragma once

#include <span>
#include <vector>

#include "draw/paint/canvas.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// A point on a tube's centre line, and the tube's radius there, in pixels.
struct Bead {
    Vec centre;
    float radius = 0;
};

/// The shape swept between two beads.
struct Link {
    Bead from;
    Bead to;

    [[nodiscard]] Rect bounds() const {
        return Rect::around(from.centre, from.radius + 1) | Rect::around(to.centre, to.radius + 1);
    }
};

struct TubeLook {
    Skin skin;
    float darkness = 0;  ///< Of its shadow, from 0 to 1.
    float unit = 1;      ///< Pixels in a cell; shading is in proportion to it.
    float opacity = 1;
    bool glossy = true;
    /// A band of the skin's marks runs along the tube between these depths, in cells.
    float stripe_from = 0;
    float stripe_to = 0;
};

/// Paints links on an opaque canvas as one shaded, anti-aliased body, with no joins showing even
/// when see-through.
///
/// It first finds each pixel's distance to the surface of the nearest link. The edge is where that
/// is zero, and reading the same distances a little above or below gives shadow, belly and gloss.
void paint_tube(Canvas canvas, std::span<const Link> links, const TubeLook& look);

}  // namespace serpiente
