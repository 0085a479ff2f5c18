// A snake's colours, and its cells as dots.

#include <cstdlib>

#include "terminal/color_table.hpp"
#include "terminal/palette_style.hpp"
#include "terminal/snake_art.hpp"

namespace serpiente::terminal {
namespace {

Color rainbow_color(const Palette& palette, float along) {
    using namespace ansi;
    constexpr std::array<Color, 8> many{196, 202, 214, 226, 40, 38, 27, 93};
    constexpr std::array<Color, 8> few{red, red, yellow, green, cyan, blue, magenta, magenta};
    const auto place = std::min(static_cast<std::size_t>(along * 8), many.size() - 1);
    return (has_few_colors(palette) ? few : many).at(place);
}

bool is_marked_cell(SnakePattern pattern, int entered) {
    constexpr std::array<std::string_view, snake_pattern_names.size()> rhythms{
        ".", ".", "#..", "##..", "###...", "#.#...", "#.", "##....", "#....."};
    const std::string_view rhythm = rhythms.at(static_cast<std::size_t>(pattern));
    // A snake's first cells were entered before step 0.
    const auto length = static_cast<int>(rhythm.size());
    return rhythm[static_cast<std::size_t>((entered % length + length) % length)] == '#';
}

/// `off` is twice a dot's distance from the middle of its cell: x along the body, and y across it.
bool is_marked_dot(SnakePattern pattern, Point off) {
    const int along = std::abs(off.x);
    const int across = std::abs(off.y);
    switch (pattern) {
        using enum SnakePattern;
            // clang-format off
        case spots: return along <= 1 && across <= 1;
        case bands: return along <= 1;
        case stripe: return across <= 1;
        case chevrons: return off.x == off.y;
        case diamonds: return along + across == (along % 2 == 0 ? 2 : 4);
        case hearts: return std::abs(off.y + along - 1) <= 1 && along <= 3;
        case stars: return along == across;
        case usual: case plain: break;
            // clang-format on
    }
    return false;
}

Color body_dot(const Palette& c, const CellView& view, Point off) {
    if (!view.joined(Direction::left) && !view.joined(Direction::right)) off = {off.y, off.x};
    const SnakePattern pattern = view.petrified ? SnakePattern::spots : pattern_of(c, view.snake);
    const bool has_mark =
        view.entered % 2 != 0 || view.petrified || pattern == SnakePattern::stripe;
    if (has_mark && is_marked_dot(pattern, off)) return skin_at(c, view).marks;
    return shows_doubling(view) ? c.extra : body_color(c, view);
}

Color head_dot(const Palette& c, const CellView& view, Point off, int last) {
    const Skin skin = skin_at(c, view);
    if (view.facing == Direction::none)
        return std::abs(off.x) == std::abs(off.y) ? skin.marks : skin.body;
    const Point way = offset(view.facing);
    const int ahead = off.x * way.x + off.y * way.y;
    const int aside = std::abs(off.x * way.y + off.y * way.x);
    if (last > 3 && ahead == last - 1 && aside == ahead) return same_color;
    if (ahead == last - 3 && aside == (last == 4 ? 3 : 2)) return eye_color(c);
    const Color signal = signal_color(c, view);
    return signal == same_color ? c.head : signal;
}

}  // namespace

Skin skin_at(const Palette& palette, const CellView& view) {
    if (view.petrified) return palette.twists.petrified;
    return view.reflection ? palette.twists.reflection : skin_of(palette, view.snake);
}

Color body_color(const Palette& palette, const CellView& view) {
    const Skin skin = skin_at(palette, view);
    return skin.rainbow ? rainbow_color(palette, view.along)
                        : blend(skin.body, skin.tail, view.along);
}

Color eye_color(const Palette& palette) {
    return differ_in_brightness(palette.head, palette.twists.dark) ? palette.twists.dark
                                                                   : palette.twists.light;
}

Color signal_color(const Palette& palette, const CellView& view) {
    if (view.facing == Direction::none) return same_color;
    if (view.condition.standing > 0) return palette.extra;
    return view.condition.reeling > 0 ? palette.portals[0] : same_color;
}

Color snake_only_dot(const Palette& c, const CellView& view) {
    if (view.kind == CellView::Kind::head) {
        const Color signal = signal_color(c, view);
        return signal == same_color ? c.head : signal;
    }
    if (shows_doubling(view)) return c.extra;

    const Color color = body_color(c, view);
    // A dark head has a white collar, and a light one has a dark collar if the body is light too.
    constexpr Color white = 231;
    const bool is_neck = view.from_head == 1;
    if (is_neck && eye_color(c) != c.twists.dark) return white;
    const bool marked = is_neck ? !differ_in_brightness(c.head, color)
                                : is_marked_cell(pattern_of(c, view.snake), view.entered);
    const Color edge = skin_at(c, view).edge;
    if (has_few_colors(c)) return marked != view.shaded ? edge : color;
    if (marked) return set_apart(edge, {color, c.lawn, c.head});
    return view.shaded ? darker(color) : color;
}

/// A snake leaves its cell's last row and column bare, unless it goes on there.
Color snake_dot(const Palette& c, const CellView& view, Point p, int last) {
    if (p.x == last && (p.y == last || !view.joined(Direction::right))) return same_color;
    if (p.y == last && !view.joined(Direction::down)) return same_color;
    if (p.x == last || p.y == last) return body_color(c, view);

    const Point off{2 * p.x - (last - 1), 2 * p.y - (last - 1)};
    return view.kind == CellView::Kind::body ? body_dot(c, view, off)
                                             : head_dot(c, view, off, last);
}

}  // namespace serpiente::terminal
