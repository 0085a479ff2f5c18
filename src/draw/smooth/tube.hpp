#pragma once

#include <optional>
#include <span>

#include "draw/paint/canvas.hpp"
#include "draw/smooth/style.hpp"

// A snake's body is drawn as a tube: a chain of capsules that is shaded as one shape.

namespace serpiente {

/// A point on a tube's centre line, and the tube's radius there, in pixels.
struct Circle {
    Vec centre;
    float radius = 0;
    std::optional<Color> color;  ///< Unless it is given, that of the skin's body.
};

/// The shape swept between two circles.
struct Capsule {
    Circle from;
    Circle to;

    [[nodiscard]] Rect bounds() const {
        return Rect::around(from.centre, from.radius) | Rect::around(to.centre, to.radius);
    }
};

/// How a tube is coloured and shaded.
struct TubeStyle {
    Skin skin;
    Markings markings = Markings::diamonds;  ///< Of these, a tube itself has only the lines.
    float shadow_opacity = 0;                ///< From 0 to 1.
    float unit = 1;                          ///< Pixels in a cell; shading is in proportion to it.
    float opacity = 1;
    bool glossy = true;
    /// Whether it has a bold outline in the colour of the skin's marks.
    bool outlined = false;
    float fill_opacity = 1;  ///< Of what is inside the outline.
};

/// Paints capsules on an opaque canvas as one shaded, anti-aliased body, with no joins showing even
/// when see-through.
///
/// It first finds each pixel's nearest capsule, and the distance to its surface. The edge is where
/// that is zero, and reading the same distances a little above or below gives shadow, belly and
/// gloss. It is quickest if each capsule starts where the one before it ends.
void paint_tube(Canvas canvas, std::span<const Capsule> capsules, const TubeStyle& style);

}  // namespace serpiente
