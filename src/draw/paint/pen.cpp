#include "draw/paint/pen.hpp"

#include <span>

#include "draw/paint/coverage.hpp"
#include "draw/paint/pixel_loop.hpp"

namespace serpiente {
namespace {

constexpr int curve_steps = 10;

/// Lays `color_at(pixel)` over each pixel of an area, in a loop that the compiler can vectorise.
template <typename ColorAt>
SERPIENTE_PIXEL_LOOP void blend_each(Canvas canvas, Rect area, ColorAt color_at) {
    repaint(canvas, area, [=](Point p, Color below) { return color_at(p).over(below); });
}

}  // namespace

/// An ink on a canvas, whose gradient is measured in pixels.
struct Pen::Gradient {
    Color inner;
    Color outer;
    Vec centre;
    float reach;

    [[nodiscard]] Color at(Point pixel) const {
        const Vec way = Vec::of(pixel) + Vec{0.5F, 0.5F} - centre;
        return mix(inner, outer, dot(way, way) * (1 / (reach * reach)));
    }
};

Pen::Pen(Canvas canvas, Vec origin, float scale, float angle)
    : canvas_(canvas),
      origin_(origin),
      x_axis_(Vec::at_angle(angle) * scale),
      y_axis_(x_axis_.across()) {}

Pen Pen::at(Vec origin, float scale, float angle) const {
    const Vec x = Vec::at_angle(angle) * scale;
    Pen pen = *this;
    pen.origin_ = to_pixels(origin);
    pen.x_axis_ = to_pixels(x) - origin_;
    pen.y_axis_ = to_pixels(x.across()) - origin_;
    return pen;
}

Pen Pen::stretched(float x, float y) const {
    Pen pen = *this;
    pen.x_axis_ = x_axis_ * x;
    pen.y_axis_ = y_axis_ * y;
    return pen;
}

void Pen::polygon(const std::vector<Vec>& corners, const Ink& ink) const {
    std::vector<Vec> pixels;
    pixels.reserve(corners.size());
    Rect bounds;
    for (const Vec corner : corners) {
        pixels.push_back(to_pixels(corner));
        bounds = bounds | Rect::around(pixels.back(), 0.5F);
    }
    if (!bounds.touches(canvas_.clip())) return;

    const Rect part = bounds & canvas_.clip();
    Coverage coverage(pixels, {bounds.x, part.y, bounds.w, part.h});
    const Gradient gradient = gradient_of(ink);
    for (int y = part.y; y < part.bottom(); ++y) {
        const Coverage::Row row = coverage.row(y);
        const Rect line{row.x, y, static_cast<int>(row.cover.size()), 1};
        if (ink.inner == ink.outer) {
            canvas_.stencil(line, row.cover, ink.inner);
        } else {
            blend_each(canvas_, line, [gradient, row](Point p) {
                const std::uint8_t cover = row.cover[static_cast<std::size_t>(p.x - row.x)];
                return gradient.at(p).faded(real(cover) / 255);
            });
        }
    }
}

void Pen::flood(const Ink& ink) const {
    const Gradient gradient = gradient_of(ink);
    blend_each(canvas_, canvas_.clip(), [gradient](Point p) { return gradient.at(p); });
}

void Pen::blob(std::initializer_list<Vec> points, const Ink& ink) const {
    float reach = 0;
    for (const Vec point : points) reach = std::max(reach, point.length());
    if (!may_show({}, reach)) return;

    // A small one, such as a leaf, needs fewer corners to look smooth.
    const int steps = std::min(curve_steps, steps_round(reach) / 6);
    const auto point = [&](std::size_t i) { return std::data(points)[i % points.size()]; };
    std::vector<Vec> corners;
    corners.reserve(points.size() * static_cast<std::size_t>(steps));
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (int step = 0; step < steps; ++step)
            corners.push_back(
                b_spline(point(i), point(i + 1), point(i + 2), real(step) / real(steps)));
    }
    polygon(corners, ink);
}

void Pen::circle(Vec centre, float radius, const Ink& ink) const {
    const float scale = x_axis_.length();
    const float pixels = radius * scale;
    const bool is_stretched = std::abs(y_axis_.length() - scale) > 0.001F * scale ||
                              std::abs(dot(x_axis_, y_axis_)) > 0.001F * scale * scale;
    if (is_stretched || pixels < 1 || ink.inner != ink.outer)
        return ellipse(centre, {radius, radius}, 0, ink);

    // A plain disc needs no polygon: a pixel's distance from the middle says how much is covered.
    const Vec middle = to_pixels(centre);
    blend_each(canvas_, Rect::around(middle, pixels), [middle, pixels, color = ink.inner](Point p) {
        return color.faded(pixels + 0.5F - (Vec::of(p) + Vec{0.5F, 0.5F} - middle).length());
    });
}

void Pen::ellipse(Vec centre, Vec radii, float angle, const Ink& ink) const {
    const float larger = std::max(radii.x, radii.y);
    if (larger <= 0 || !may_show(centre, larger)) return;
    const Vec along = Vec::at_angle(angle);
    const int steps = steps_round(larger);
    const Vec turn = Vec::at_angle(2 * pi / real(steps));
    std::vector<Vec> corners;
    corners.reserve(static_cast<std::size_t>(steps));
    for (Vec unit{1, 0}; std::ssize(corners) < steps;
         unit = unit * turn.x + unit.across() * turn.y) {
        corners.push_back(centre + along * (unit.x * radii.x) +
                          along.across() * (unit.y * radii.y));
    }
    polygon(corners, ink);
}

void Pen::diamond(Color color) const {
    constexpr Vec radii{1.4F, 1.1F};
    constexpr float softness = 0.03F;
    const float scale = x_axis_.length();
    if (scale < 0.1F) return;
    // In these coordinates its sides are where |x| + |y| = 1.
    const Vec to_x = x_axis_ * (1 / (radii.x * scale * scale));
    const Vec to_y = y_axis_ * (1 / (radii.y * scale * scale));
    const float pixels = 1 / (to_x + to_y).length();
    const Rect area = Rect::around(origin_, std::max(radii.x, radii.y) * scale);
    blend_each(canvas_, area, [=, origin = origin_](Point pixel) {
        const Vec p = Vec::of(pixel) + Vec{0.5F, 0.5F} - origin;
        const float reach = Vec{dot(p, to_x), std::sqrt(softness)}.length() +
                            Vec{dot(p, to_y), std::sqrt(softness)}.length();
        return color.faded(0.5F + (1 + softness - reach) * pixels);
    });
}

void Pen::star(Vec centre, int points, float outer, float inner, const Ink& ink) const {
    std::vector<Vec> corners;
    for (int i = 0; i < 2 * points; ++i) {
        const float radius = i % 2 == 0 ? outer : inner;
        if (radius <= 0) continue;
        corners.push_back(centre + Vec::at_angle(pi * real(i) / real(points) - pi / 2) * radius);
    }
    polygon(corners, ink);
}

void Pen::line(Vec from, Vec to, float width, const Ink& ink) const {
    stroke({from, to}, width, ink);
}

void Pen::curve(Vec from, Vec control, Vec to, float width, const Ink& ink) const {
    std::vector<Vec> path;
    for (int i = 0; i <= curve_steps; ++i)
        path.push_back(bezier(from, control, to, real(i) / curve_steps));
    stroke(std::move(path), width, ink);
}

void Pen::arc(Vec centre, float radius, float from, float to, float width, const Ink& ink) const {
    if (!may_show(centre, radius + width)) return;
    const int steps = steps_round(radius);
    std::vector<Vec> path;
    for (int i = 0; i <= steps; ++i) {
        path.push_back(centre + Vec::at_angle(mix(from, to, real(i) / real(steps))) * radius);
    }
    stroke(std::move(path), width, ink);
}

Pen::Gradient Pen::gradient_of(const Ink& ink) const {
    return {ink.inner, ink.outer, to_pixels(ink.centre),
            std::max(ink.radius * x_axis_.length(), 0.01F)};
}

bool Pen::may_show(Vec centre, float radius) const {
    const float scale = std::max(x_axis_.length(), y_axis_.length());
    return Rect::around(to_pixels(centre), radius * scale + 1).touches(canvas_.clip());
}

/// Enough sides for a circle of this radius to look round.
int Pen::steps_round(float radius) const {
    return 8 + static_cast<int>(8 * std::sqrt(radius * x_axis_.length()));
}

/// Goes down one side of the path, round its end, back up the other side, and round its start.
void Pen::stroke(std::vector<Vec> points, float width, const Ink& ink) const {
    float reach = 0;
    for (const Vec point : points) reach = std::max(reach, (point - points.front()).length());
    if (!may_show(points.front(), reach + width)) return;

    const int cap_steps = steps_round(width / 2) / 2;
    std::vector<Vec> corners;
    for (int side = 0; side < 2; ++side) {
        float heading = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            heading =
                (points[std::min(i + 1, points.size() - 1)] - points[i == 0 ? 0 : i - 1]).angle();
            corners.push_back(points[i] + Vec::at_angle(heading - pi / 2) * (width / 2));
        }
        for (int i = 1; i < cap_steps; ++i) {
            const float angle = heading - pi / 2 + pi * real(i) / real(cap_steps);
            corners.push_back(points.back() + Vec::at_angle(angle) * (width / 2));
        }
        std::ranges::reverse(points);
    }
    polygon(corners, ink);
}

}  // namespace serpiente
