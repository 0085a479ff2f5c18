#pragma once

#include <initializer_list>
#include <vector>

#include "draw/paint/canvas.hpp"

namespace serpiente {

/// What a shape is filled with: a flat colour or a radial gradient.
struct Ink {
    Ink(Color flat) : inner(flat), outer(flat) {}
    Ink(Color from, Color to, Vec at, float reach)
        : inner(from), outer(to), centre(at), radius(reach) {}

    Color inner;
    Color outer;
    Vec centre;
    float radius = 1;
};

/// Draws anti-aliased shapes on a canvas. It has a transform of its own (origin, scale and angle),
/// so that one drawing serves every size and angle.
class Pen {
public:
    /// One unit is `scale` pixels, and the x axis points at `angle`.
    Pen(Canvas canvas, Vec origin, float scale, float angle = 0);

    /// A pen whose origin, unit and angle are given in this one's coordinates.
    [[nodiscard]] Pen at(Vec origin, float scale = 1, float angle = 0) const;
    [[nodiscard]] Pen stretched(float x, float y) const;

    /// Covers the whole canvas.
    void flood(const Ink& ink) const;

    void polygon(const std::vector<Vec>& corners, const Ink& ink) const;

    /// A closed B-spline with these control points. A point given twice makes a corner.
    void blob(std::initializer_list<Vec> points, const Ink& ink) const;

    void circle(Vec centre, float radius, const Ink& ink) const;
    void ellipse(Vec centre, Vec radii, float angle, const Ink& ink) const;

    /// A snake's diamond, with soft corners. There are many, so it is computed pixel by pixel.
    void diamond(Color color) const;

    /// A star of that many points, the first straight up. With `inner` 0 it is a regular polygon.
    void star(Vec centre, int points, float outer, float inner, const Ink& ink) const;

    // Strokes have round ends.
    void line(Vec from, Vec to, float width, const Ink& ink) const;
    void curve(Vec from, Vec control, Vec to, float width, const Ink& ink) const;
    void arc(Vec centre, float radius, float from, float to, float width, const Ink& ink) const;

private:
    struct Gradient;

    [[nodiscard]] Vec to_pixels(Vec p) const { return origin_ + x_axis_ * p.x + y_axis_ * p.y; }
    [[nodiscard]] Gradient gradient_of(const Ink& ink) const;
    [[nodiscard]] bool may_show(Vec centre, float radius) const;
    [[nodiscard]] int steps_round(float radius) const;
    void stroke(std::vector<Vec> points, float width, const Ink& ink) const;

    Canvas canvas_;
    Vec origin_;
    Vec x_axis_;
    Vec y_axis_;
};

}  // namespace serpiente
