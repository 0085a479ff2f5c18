#include "terminal/dots.hpp"

#include <cstdlib>

namespace serpiente::terminal {
namespace {

/// A cell that is a single dot.
Color only_dot(const Surface& surface, const Spot& spot) {
    const Palette& c = surface.palette;
    const bool outline = !surface.abilities.has_dots();
    switch (spot.kind) {
        using enum Spot::Kind;
            // clang-format off
        case floor: return outline ? same_color : c.lawn;
        case route: return outline ? same_color : c.trace;
        case ghost: return c.ghost;
        case wall: return c.hedge;
        case exit: case portal: return portal_color(c, spot);
        case food: case crash: return c.apple;
        case extra: return c.extra;
        case body: return skin_of(c, spot).body;
        case head: break;
            // clang-format on
    }
    return c.head;
}

/// A cell of several dots. A snake leaves the last row and column bare, unless it goes on there.
class Sprite {
public:
    Sprite(const Palette& colors, const Spot& spot, int side)
        : colors_(&colors), spot_(spot), last_(side - 1) {}

    /// `same_color` where the lawn shows.
    [[nodiscard]] Color at(Point p) const {
        const Palette& c = *colors_;
        const auto where = [](bool there, Color color) { return there ? color : same_color; };
        // Twice the distance from the middle.
        const Point off{std::abs(2 * p.x - last_), std::abs(2 * p.y - last_)};
        switch (spot_.kind) {
            using enum Spot::Kind;
            case floor:
                return same_color;
            case route:
                return where(p == Point{(last_ - 1) / 2, (last_ - 1) / 2}, c.trace);
            case ghost:
                return where(p.x < last_ && p.y < last_, c.ghost);
            case exit:
                return where(off.x < last_ && off.y < last_, portal_color(c, spot_));
            case portal:
                if (rims(p) == 0) return c.background;
                return where(rims(p) == 1, portal_color(c, spot_));
            case wall:
                return p.y == last_ && !spot_.joined(Direction::down) ? c.hedge_side : c.hedge;
            case food:
                if (p == Point{last_ - 1, 0} && is_top_right()) return c.leaf;
                return where(rims(p) < 2, c.apple);
            case extra:
                // It blinks as it runs out.
                if (off.x <= 1 && off.y <= 1 && spot_.number % 2 == 0) return c.text;
                return where(off.x + off.y <= last_ + 1, c.extra);
            case crash:
                return off.x == off.y ? c.text : c.apple;
            case body:
            case head:
                break;
        }
        return snake_at(p);
    }

private:
    /// On how many of the thing's outer edges the dot lies.
    [[nodiscard]] int rims(Point p) const {
        using enum Direction;
        const auto on = [&](bool edge, Direction side) { return int{edge && !spot_.joined(side)}; };
        return on(p.x == 0, left) + on(p.x == last_, right) + on(p.y == 0, up) +
               on(p.y == last_, down);
    }

    [[nodiscard]] bool is_top_right() const {
        return !spot_.joined(Direction::up) && !spot_.joined(Direction::right);
    }

    [[nodiscard]] Color snake_at(Point p) const {
        const Skin& skin = skin_of(*colors_, spot_);
        if (p.x == last_ && (p.y == last_ || !spot_.joined(Direction::right))) return same_color;
        if (p.y == last_ && !spot_.joined(Direction::down)) return same_color;
        if (p.x == last_ || p.y == last_) return body_color(skin, spot_);

        const Point off{2 * p.x - (last_ - 1), 2 * p.y - (last_ - 1)};
        if (spot_.kind == Spot::Kind::body) {
            // Each snake but the first has spots, at a spacing of its own.
            const bool spotted = spot_.number > 0 && spot_.age % spot_.number == 0;
            const bool middle = std::abs(off.x) <= 1 && std::abs(off.y) <= 1;
            return spotted && middle ? skin.marks : body_color(skin, spot_);
        }
        if (spot_.facing == Direction::none) {
            return std::abs(off.x) == std::abs(off.y) ? skin.marks : skin.body;
        }
        const Point way = offset(spot_.facing);
        const int ahead = off.x * way.x + off.y * way.y;
        const int aside = std::abs(off.x * way.y + off.y * way.x);
        if (last_ > 3 && ahead == last_ - 1 && aside == ahead) return same_color;
        return ahead == last_ - 3 && aside == (last_ == 4 ? 3 : 2) ? skin.marks : skin.body;
    }

    const Palette* colors_;
    Spot spot_;
    int last_;
};

}  // namespace

void draw_dots(Surface& surface, Point corner, Point size,
               const std::function<Color(Point)>& color_at) {
    for (int y = 0; y < size.y; y += 2) {
        for (int x = 0; x < size.x; ++x) {
            const Color upper = color_at({x, y});
            const Color lower = y + 1 < size.y ? color_at({x, y + 1}) : same_color;
            Glyph glyph{U'▄', {lower, upper}};
            if (lower == same_color) {
                glyph = {upper == same_color ? U' ' : U'▀', {std::max(upper, own_color)}};
            } else if (upper != same_color && !surface.abilities.has_dots()) {
                glyph = {U'█', {upper}};
            } else if (upper == lower) {
                glyph.character = U' ';  // A background has no seams, whatever the font.
            }
            surface.put(corner + Point{x, y / 2}, glyph);
        }
    }
}

void draw_in_dots(Surface& surface, Point corner, int scale, Point cells,
                  std::span<const Spot> spots) {
    draw_dots(surface, corner, {cells.x * scale, cells.y * scale}, [&](Point dot) {
        const Point cell{dot.x / scale, dot.y / scale};
        const int place = cell.y * cells.x + cell.x;
        const Spot& spot = spots[static_cast<std::size_t>(place)];
        if (scale == 1) return only_dot(surface, spot);
        const Color color = Sprite(surface.palette, spot, scale).at({dot.x % scale, dot.y % scale});
        return color == same_color ? lawn_at(surface.palette, cell) : color;
    });
}

}  // namespace serpiente::terminal
