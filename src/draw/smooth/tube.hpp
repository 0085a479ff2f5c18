#pragma once

#include <span>

#include "draw/paint/canvas.hpp"
#include "draw/smooth/style.hpp"

// A snake's body is drawn as a tube: a chain of capsules that is shaded as one shape.

namespace serpiente {

/// A point on a tube's centre line, and the tube's radius there, in pixels.
struct Circle {
    Vec centre;
    float radius = 0;
};

/// The shape swept between two circles.
struct Capsule {
    Circle from;
    Circle to;

    [[nodiscard]] Rect bounds() const {
        return Rect::around(from.centre, from.radius + 1) | Rect::around(to.centre, to.radius + 1);
    }
};

/// How a tube is coloured and shaded.
struct TubeStyle {
    Skin skin;
    float shadow_opacity = 0;  ///< From 0 to 1.
    float unit = 1;            ///< Pixels in a cell; shading is in proportion to it.
    float opacity = 1;
    bool glossy = true;
    /// A band of the skin's marks runs along the tube between these depths, in cells.
    float stripe_from = 0;
    float stripe_to = 0;
};

/// Paints capsules on an opaque canvas as one shaded, anti-aliased body, with no joins showing even
/// when see-through.
///
/// It first finds each pixel's distance to the surface of the nearest capsule. The edge is where
/// that is zero, and reading the same distances a little above or below gives shadow, belly and
/// gloss.
void paint_tube(Canvas canvas, std::span<const Capsule> capsules, const TubeStyle& style);

}  // namespace serpiente
