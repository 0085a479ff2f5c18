#pragma once

#include <vector>

#include "draw/smooth/tube.hpp"

namespace serpiente {

/// A snake's head: where it is, and its expression.
struct Head {
    Vec centre;      ///< In pixels.
    float size = 1;  ///< Pixels in a cell, less if it is deep in a portal.
    float angle = 0;
    Vec gaze{1, 0};   ///< A unit vector on the screen.
    float mouth = 0;  ///< These four run from 0 to 1.
    float tongue = 0;
    float blink = 0;
    float squash = 0;
    bool dazed = false;
    bool happy = false;
    bool drowsy = false;
    bool dizzy = false;
    float spin = 0;  ///< The angle of the spirals in dizzy eyes.

    /// Adds the head's shape to the body's, so that the two are shaded as one.
    void add_to(std::vector<Capsule>& capsules, const Skin& skin) const;

    /// A bright ring that is open at the neck, for a head that is painted over its body.
    void paint_halo(Canvas canvas, Color color) const;

    /// The tongue goes under the body and the face over it.
    void paint_tongue(Canvas canvas) const;
    void paint_face(Canvas canvas, const Skin& skin, float opacity = 1) const;

    /// Everything that the four above may touch.
    [[nodiscard]] Rect bounds() const {
        const Rect skull = Rect::around(centre, size * (happy ? 1.3F : 0.66F) + 1);
        const Rect shadow = skull.moved({0, rounded(0.12F * size)});
        return skull | shadow |
               Rect::around(centre + Vec::at_angle(angle) * (size * (0.45F + 0.46F * tongue)),
                            0.16F * size + 1);
    }
};

}  // namespace serpiente
