#include "terminal/cell_art.hpp"

#include <cstdlib>

namespace serpiente::terminal {
namespace {

using Kind = CellView::Kind;

GlyphPair glyph_pair(std::u32string_view characters, Ink ink) {
    assert(characters.size() == 2);
    return {{{characters[0], ink}, {characters[1], ink}}};
}

Color portal_color(const Palette& palette, const CellView& view) {
    return palette.portals.at(static_cast<std::size_t>(view.letter) % palette.portals.size());
}

/// A body has bands of two colours.
Color body_color(const Skin& skin, const CellView& view) {
    return view.from_head / 2 % 2 == 0 ? skin.body : skin.band;
}

/// On how many of a thing's outer edges a dot lies.
int edges_at(const CellView& view, Point p, int last) {
    using enum Direction;
    const auto on = [&](bool edge, Direction side) { return int{edge && !view.joined(side)}; };
    return on(p.x == 0, left) + on(p.x == last, right) + on(p.y == 0, up) + on(p.y == last, down);
}

GlyphPair apple_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    using enum Direction;
    const Color color = surface.palette.apple;
    if (view.joins == 0 || !surface.abilities.unicode)
        return glyph_pair(surface.abilities.is_rich() ? U"◖◗" : U"()", {color, lawn, true});

    // A large apple is a block with its corners cut off.
    const auto half = [&](Direction side) {
        if (view.joined(side) || (view.joined(up) && view.joined(down))) return U'█';
        return view.joined(down) ? U'▄' : U'▀';
    };
    return glyph_pair(std::u32string{half(left), half(right)}, {color, lawn});
}

Color apple_dot(const Palette& palette, const CellView& view, Point p, int last) {
    const bool top_right = !view.joined(Direction::up) && !view.joined(Direction::right);
    if (top_right && p == Point{last - 1, 0}) return palette.leaf;
    return edges_at(view, p, last) < 2 ? palette.apple : same_color;
}

/// An extra counts down from 8 to 1.
char32_t countdown(const Item& extra) { return (extra.life + 7U) / 8; }

GlyphPair extra_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    const std::u32string text{surface.abilities.unicode ? U'★' : U'$', U'0' + countdown(view.item)};
    return glyph_pair(text, {surface.palette.extra, lawn, true, true});
}

/// A diamond, whose middle blinks as it runs out.
Color extra_dot(const Palette& palette, const CellView& view, Point p, int last) {
    const Point off{std::abs(2 * p.x - last), std::abs(2 * p.y - last)};
    if (off.x <= 1 && off.y <= 1 && countdown(view.item) % 2 == 0) return palette.text;
    return off.x + off.y <= last + 1 ? palette.extra : same_color;
}

struct ItemArt {
    Color Palette::* only_dot;
    GlyphPair (*glyphs)(const Surface&, const CellView&, Color lawn);
    Color (*dot)(const Palette&, const CellView&, Point, int last);
};

/// The one place in the terminal that knows the kinds of item.
ItemArt art_of(const Item& item) {
    switch (item.kind) {
        case ItemKind::extra:
            return {&Palette::extra, extra_glyphs, extra_dot};
        case ItemKind::food:
            break;
    }
    return {&Palette::apple, apple_glyphs, apple_dot};
}

/// A snake's own pattern, which tells it from the others whatever the colours.
std::u32string_view pattern_of(SnakeId snake, bool rich) {
    constexpr PerSnake<std::u32string_view> marks{U"  ", U"= ", U"◆ ", U"/ ", U"+ ", U"● "};
    constexpr PerSnake<std::u32string_view> signs{U"[]", U"==", U"{}", U"//", U"++", U"%%"};
    return (rich ? marks : signs)[snake];
}

GlyphPair body_glyphs(const Surface& surface, const CellView& view) {
    const Skin& skin = surface.palette.skins[view.snake];
    const Color color = body_color(skin, view);
    if (!surface.abilities.is_rich())
        return glyph_pair(pattern_of(view.snake, false), {skin.marks, color});

    // A shadow below and on the right shows which way the coils run.
    GlyphPair result = glyph_pair(view.joined(Direction::down) ? U"  " : U"▁▁", {skin.edge, color});
    if (!view.joined(Direction::right)) result[1].character = U'▕';
    if (view.snake != first_snake && view.from_head % 2 == 1)
        result[0].character = pattern_of(view.snake, true)[0];
    return result;
}

GlyphPair head_glyphs(const Surface& surface, const CellView& view) {
    constexpr std::array<std::u32string_view, 4> eyes{U"°°", U" :", U"••", U": "};
    constexpr std::array<std::u32string_view, 4> snouts{U"/\\", U":>", U"\\/", U"<:"};
    const Palette& c = surface.palette;
    const Skin& skin = c.skins[view.snake];
    // With few colours, bold black is grey, and a head stands out better in reverse.
    const Ink ink = surface.abilities.colors == 256 ? Ink{skin.marks, skin.body, true}
                                                    : Ink{c.head, c.lawn, false, true};
    if (view.facing == Direction::none) return glyph_pair(U"××", ink);
    return glyph_pair((surface.abilities.is_rich() ? eyes : snouts).at(ordinal(view.facing)), ink);
}

/// A snake leaves its cell's last row and column bare, unless it goes on there.
Color snake_dot(const Skin& skin, const CellView& view, Point p, int last) {
    if (p.x == last && (p.y == last || !view.joined(Direction::right))) return same_color;
    if (p.y == last && !view.joined(Direction::down)) return same_color;
    if (p.x == last || p.y == last) return body_color(skin, view);

    const Point off{2 * p.x - (last - 1), 2 * p.y - (last - 1)};
    if (view.kind == CellView::Kind::body) {
        // Each snake but the first has spots, at a spacing of its own.
        const bool spotted = view.snake != first_snake && view.from_head % view.snake == 0;
        const bool middle = std::abs(off.x) <= 1 && std::abs(off.y) <= 1;
        return spotted && middle ? skin.marks : body_color(skin, view);
    }
    if (view.facing == Direction::none)
        return std::abs(off.x) == std::abs(off.y) ? skin.marks : skin.body;
    const Point way = offset(view.facing);
    const int ahead = off.x * way.x + off.y * way.y;
    const int aside = std::abs(off.x * way.y + off.y * way.x);
    if (last > 3 && ahead == last - 1 && aside == ahead) return same_color;
    return ahead == last - 3 && aside == (last == 4 ? 3 : 2) ? skin.marks : skin.body;
}

}  // namespace

GlyphPair cell_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    const Palette& c = surface.palette;
    const bool rich = surface.abilities.is_rich();
    const auto letter = static_cast<char32_t>(view.letter);
    switch (view.kind) {
        case Kind::floor:
            return glyph_pair(surface.abilities.colors == 256 ? U"  " : U". ", {c.route, lawn});
        case Kind::route:
            return glyph_pair(rich ? U"· " : U"~ ", {c.route, lawn, true});
        case Kind::ghost:
            return glyph_pair(rich ? U"▒▒" : U"::", {c.ghost, lawn});
        case Kind::exit:
            return glyph_pair(std::u32string{U'>', U'a' + letter},
                              {portal_color(c, view), lawn, true});
        case Kind::portal:
            return glyph_pair(std::u32string{U'@', U'A' + letter},
                              {portal_color(c, view), lawn, true, true});
        case Kind::wall:
            if (!rich) return glyph_pair(U"▒▒", {c.hedge_side, c.hedge});
            return glyph_pair(view.joined(Direction::down) ? U"  " : U"▂▂",
                              {c.hedge_side, c.hedge});
        case Kind::item:
            return art_of(view.item).glyphs(surface, view, lawn);
        case Kind::body:
            return body_glyphs(surface, view);
        case Kind::head:
            return head_glyphs(surface, view);
        case Kind::crash:
            break;
    }
    return glyph_pair(U"><", {c.apple, lawn, true, true});
}

Color only_dot(const Surface& surface, const CellView& view) {
    const Palette& c = surface.palette;
    const bool outline = !surface.abilities.has_dots();
    switch (view.kind) {
        using enum CellView::Kind;
            // clang-format off
        case floor: return outline ? same_color : c.lawn;
        case route: return outline ? same_color : c.route;
        case ghost: return c.ghost;
        case wall: return c.hedge;
        case exit: case portal: return portal_color(c, view);
        case item: return c.*art_of(view.item).only_dot;
        case crash: return c.apple;
        case body: return c.skins[view.snake].body;
        case head: break;
            // clang-format on
    }
    return c.head;
}

Color cell_dot(const Palette& c, const CellView& view, Point p, int last) {
    const auto where = [](bool there, Color color) { return there ? color : same_color; };
    // Twice the distance from the middle.
    const Point off{std::abs(2 * p.x - last), std::abs(2 * p.y - last)};
    switch (view.kind) {
        using enum CellView::Kind;
        case floor:
            return same_color;
        case route:
            return where(p == Point{(last - 1) / 2, (last - 1) / 2}, c.route);
        case ghost:
            return where(p.x < last && p.y < last, c.ghost);
        case exit:
            return where(off.x < last && off.y < last, portal_color(c, view));
        case portal:
            if (edges_at(view, p, last) == 0) return c.background;
            return where(edges_at(view, p, last) == 1, portal_color(c, view));
        case wall:
            return p.y == last && !view.joined(Direction::down) ? c.hedge_side : c.hedge;
        case item:
            return art_of(view.item).dot(c, view, p, last);
        case crash:
            return off.x == off.y ? c.text : c.apple;
        case body:
        case head:
            break;
    }
    return snake_dot(c.skins[view.snake], view, p, last);
}

Line swatch(const Surface& surface, SnakeId snake) {
    const Skin& skin = surface.palette.skins[snake];
    const auto [left, right] =
        glyph_pair(pattern_of(snake, surface.abilities.is_rich()), {skin.marks, skin.body});
    return {left, right};
}

}  // namespace serpiente::terminal
