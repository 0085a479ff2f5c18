#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

#include "core/direction.hpp"

namespace serpiente {

inline constexpr float pi = std::numbers::pi_v<float>;

/// A short way to write a cast to float.
constexpr float real(auto number) { return static_cast<float>(number); }
inline int rounded(float number) { return static_cast<int>(std::floor(number + 0.5F)); }
constexpr float saturate(float x) { return std::min(std::max(x, 0.F), 1.F); }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }

/// Goes from 0 to 1 as `x` goes from `from` to `to`, easing in and out.
constexpr float ramp(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// Rises from 0 to 1 and falls back as `t` goes from 0 to 1.
inline float hump(float t) { return std::sin(pi * saturate(t)); }

/// A point or an offset in two dimensions, in pixels or in cells.
struct Vec {
    float x = 0;
    float y = 0;

    static constexpr Vec of(Point p) { return {real(p.x), real(p.y)}; }
    static constexpr Vec of(Direction direction) { return of(offset(direction)); }
    static Vec at_angle(float angle) { return {std::cos(angle), std::sin(angle)}; }

    [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
    [[nodiscard]] float angle() const { return std::atan2(y, x); }
    /// Turned a quarter clockwise, on a screen whose y grows down.
    [[nodiscard]] constexpr Vec across() const { return {-y, x}; }

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float k) { return {a.x * k, a.y * k}; }
    friend constexpr float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
};

constexpr Vec mix(Vec a, Vec b, float t) { return a + (b - a) * t; }

/// The point at `t` on a quadratic Bézier curve.
constexpr Vec bezier(Vec from, Vec control, Vec to, float t) {
    return mix(mix(from, control, t), mix(control, to, t), t);
}

/// The point at `t` on the span of a quadratic B-spline that has these three control points.
constexpr Vec b_spline(Vec a, Vec b, Vec c, float t) {
    return bezier(mix(a, b, 0.5F), b, mix(b, c, 0.5F), t);
}

/// A rectangle of whole pixels.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    /// The smallest that holds everything within `reach` of `centre`, across and down.
    static Rect around(Vec centre, float reach) {
        const auto floor = [](float v) { return static_cast<int>(std::floor(v)); };
        const int left = floor(centre.x - reach);
        const int top = floor(centre.y - reach);
        return {left, top, floor(centre.x + reach) + 1 - left, floor(centre.y + reach) + 1 - top};
    }

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] constexpr int area() const { return empty() ? 0 : w * h; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec centre() const {
        return {real(x) + real(w) / 2, real(y) + real(h) / 2};
    }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
    }
    /// A point's number in reading order, for a buffer that has a value for each.
    [[nodiscard]] constexpr std::size_t index_of(Point p) const {
        assert(contains(p));
        const int index = (p.y - y) * w + p.x - x;
        return static_cast<std::size_t>(index);
    }
    [[nodiscard]] constexpr bool touches(Rect other) const { return !(*this & other).empty(); }

    [[nodiscard]] constexpr Rect grown(int dx, int dy) const {
        return {x - dx, y - dy, w + 2 * dx, h + 2 * dy};
    }
    [[nodiscard]] constexpr Rect grown(int by) const { return grown(by, by); }
    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] constexpr Rect centred(int width, int height) const {
        return {x + (w - width) / 2, y + (h - height) / 2, width, height};
    }

    // Layout by slicing: each of these takes a strip off this rectangle and returns it.
    constexpr Rect cut_left(int size) {
        x += size;
        w -= size;
        return {x - size, y, size, h};
    }
    constexpr Rect cut_right(int size) {
        w -= size;
        return {right(), y, size, h};
    }
    constexpr Rect cut_top(int size) {
        y += size;
        h -= size;
        return {x, y - size, w, size};
    }
    constexpr Rect cut_bottom(int size) {
        h -= size;
        return {x, bottom(), w, size};
    }

    /// The part that both cover.
    friend constexpr Rect operator&(Rect a, Rect b) {
        const int left = std::max(a.x, b.x);
        const int top = std::max(a.y, b.y);
        return {left, top, std::min(a.right(), b.right()) - left,
                std::min(a.bottom(), b.bottom()) - top};
    }

    /// The smallest rectangle that covers both.
    friend constexpr Rect operator|(Rect a, Rect b) {
        if (a.empty() || b.empty()) return a.empty() ? b : a;
        const int left = std::min(a.x, b.x);
        const int top = std::min(a.y, b.y);
        return {left, top, std::max(a.right(), b.right()) - left,
                std::max(a.bottom(), b.bottom()) - top};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Calls `visit` with each point of a rectangle, in reading order.
void for_each_point(Rect area, auto visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
    }
}

}  // namespace serpiente
