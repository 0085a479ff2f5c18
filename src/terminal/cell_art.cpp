#include "terminal/cell_art.hpp"

#include <cstdlib>

#include "terminal/item_art.hpp"

namespace serpiente::terminal {
namespace {

using Kind = CellView::Kind;

Color portal_color(const Palette& palette, const CellView& view) {
    return palette.portals.at(static_cast<std::size_t>(view.letter) % palette.portals.size());
}

const Skin& skin_of(const Palette& palette, const CellView& view) {
    if (view.petrified) return palette.twists.petrified;
    return view.reflection ? palette.twists.reflection : palette.skins[view.snake];
}

/// The colour of a head to which a twist is doing something; `same_color` for any other.
Color signal_color(const Palette& palette, const CellView& view) {
    if (view.facing == Direction::none) return same_color;
    if (view.condition.standing > 0) return palette.extra;
    return view.condition.reeling > 0 ? palette.portals[0] : same_color;
}

/// The neck shows that a snake's points count twice.
bool shows_doubling(const CellView& view) {
    return view.from_head == 1 && view.condition.doubled > 0;
}

/// A bar along the side on which the apple is.
GlyphPair shield_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    using enum Direction;
    const bool unicode = surface.abilities.unicode;
    std::u32string text = U"  ";
    if (view.joined(up)) text = unicode ? U"▀▀" : U"\"\"";
    if (view.joined(down)) text = unicode ? U"▄▄" : U"__";
    if (view.joined(left)) text[0] = unicode ? U'█' : U'|';
    if (view.joined(right)) text[1] = unicode ? U'█' : U'|';
    return glyph_pair(text, {surface.palette.head, lawn, true});
}

/// In the dark, the maze is faint and the floor is blank.
GlyphPair unlit_glyphs(const Surface& surface, const CellView& view) {
    const TwistColors& c = surface.palette.twists;
    const Ink ink{c.shade, c.dark};
    if (view.kind == Kind::portal) return glyph_pair(U"@@", ink);
    if (view.kind == Kind::wall) return glyph_pair(U"▒▒", ink);
    const bool is_dithered = view.lighting == Lighting::fringe && surface.abilities.has_dots();
    return glyph_pair(is_dithered ? U"░░" : U"  ", {surface.palette.route, c.dark});
}

Color unlit_dot(const TwistColors& c, const CellView& view, Point p) {
    const bool is_dithered = view.lighting == Lighting::fringe && (p.x + p.y) % 2 == 0;
    return view.kind != Kind::dark || is_dithered ? c.shade : c.dark;
}

/// A body has bands of two colours.
Color body_color(const Skin& skin, const CellView& view) {
    return view.from_head / 2 % 2 == 0 ? skin.body : skin.band;
}

/// A snake's own pattern, which tells it from the others whatever the colours.
std::u32string_view pattern_of(SnakeId snake, bool rich) {
    constexpr PerSnake<std::u32string_view> marks{U"  ", U"= ", U"◆ ", U"/ ", U"+ ", U"● "};
    constexpr PerSnake<std::u32string_view> signs{U"[]", U"==", U"{}", U"//", U"++", U"%%"};
    return (rich ? marks : signs)[snake];
}

GlyphPair body_glyphs(const Surface& surface, const CellView& view) {
    const Skin& skin = skin_of(surface.palette, view);
    const Color color = body_color(skin, view);
    if (shows_doubling(view)) return glyph_pair(U"×2", {skin.marks, color, true});
    if (view.petrified) return glyph_pair(U":;", {skin.marks, color});
    if (view.reflection && !surface.abilities.is_rich())
        return glyph_pair(U"][", {skin.marks, color});
    if (!surface.abilities.is_rich())
        return glyph_pair(pattern_of(view.snake, false), {skin.marks, color});

    // A shadow below and on the right shows which way the coils run.
    GlyphPair result = glyph_pair(view.joined(Direction::down) ? U"  " : U"▁▁", {skin.edge, color});
    if (!view.joined(Direction::right)) result[1].character = U'▕';
    if (view.snake != first_snake && view.from_head % 2 == 1)
        result[0].character = view.reflection ? U'░' : pattern_of(view.snake, true)[0];
    return result;
}

GlyphPair head_glyphs(const Surface& surface, const CellView& view) {
    constexpr std::array<std::u32string_view, 4> eyes{U"°°", U" :", U"••", U": "};
    constexpr std::array<std::u32string_view, 4> snouts{U"/\\", U":>", U"\\/", U"<:"};
    const Palette& c = surface.palette;
    const Skin& skin = skin_of(c, view);
    // With few colours, bold black is grey, and a head stands out better in reverse.
    const Ink ink = surface.abilities.colors == 256 ? Ink{skin.marks, skin.body, true}
                                                    : Ink{c.head, c.lawn, false, true};
    if (view.facing == Direction::none) return glyph_pair(U"××", ink);
    if (const Color signal = signal_color(c, view); signal != same_color) {
        constexpr std::array<std::u32string_view, 4> pointers{U"▲▲", U"►►", U"▼▼", U"◄◄"};
        const std::u32string_view pointer =
            (surface.abilities.unicode ? pointers : snouts).at(ordinal(view.facing));
        return glyph_pair(view.condition.standing > 0 ? pointer : U"@@",
                          {signal, c.lawn, true, true});
    }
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
        const bool spotted =
            view.petrified || (view.snake != first_snake && view.from_head % view.snake == 0);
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
    if (!is_visible(view.lighting)) return unlit_glyphs(surface, view);
    const Palette& c = surface.palette;
    const bool rich = surface.abilities.is_rich();
    const auto letter = static_cast<char32_t>(view.letter);
    switch (view.kind) {
        case Kind::floor:
        case Kind::dark:
            return glyph_pair(surface.abilities.colors == 256 ? U"  " : U". ", {c.route, lawn});
        case Kind::route:
            return glyph_pair(rich ? U"· " : U"~ ", {c.route, lawn, true});
        case Kind::ghost:
            return glyph_pair(rich ? U"▒▒" : U"::", {c.ghost, lawn});
        case Kind::warp:
            return glyph_pair(U"≈≈", {c.portals[1], lawn, true});
        case Kind::blast_zone:
            return glyph_pair(U"!!", {c.twists.danger, rich ? c.twists.warning : lawn, true});
        case Kind::shield:
            return shield_glyphs(surface, view, lawn);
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
            return item_glyphs(surface, view, lawn);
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
    if (!is_visible(view.lighting) && !outline) return unlit_dot(c.twists, view, {});
    switch (view.kind) {
        using enum CellView::Kind;
            // clang-format off
        case floor: case dark: return outline ? same_color : c.lawn;
        case route: return outline ? same_color : c.route;
        case ghost: return c.ghost;
        case warp: return c.route;
        case blast_zone: return c.twists.warning;
        case shield: return c.twists.statue;
        case wall: return c.hedge;
        case exit: case portal: return portal_color(c, view);
        case item: return outline && is_on_floor(view.item.kind) ? same_color : item_only_dot(c, view);
        case crash: return c.apple;
        case body: return shows_doubling(view) ? c.extra : skin_of(c, view).body;
        case head: break;
            // clang-format on
    }
    const Color signal = signal_color(c, view);
    return signal == same_color ? c.head : signal;
}

Color cell_dot(const Palette& c, const CellView& view, Point p, int last) {
    const auto where = [](bool there, Color color) { return there ? color : same_color; };
    // Twice the distance from the middle.
    const Point off{std::abs(2 * p.x - last), std::abs(2 * p.y - last)};
    if (!is_visible(view.lighting)) return unlit_dot(c.twists, view, p);
    switch (view.kind) {
        using enum CellView::Kind;
        case floor:
        case dark:
        case shield:  // In dots, the apple has room to show it.
            return same_color;
        case warp:
            return where(view.edges_at(p, last) == 1 && (p.x + p.y) % 2 == 0, c.portals[1]);
        case blast_zone:
            return p.x == p.y ? c.twists.danger : c.twists.warning;
        case route:
            return where(p == Point{(last - 1) / 2, (last - 1) / 2}, c.route);
        case ghost:
            return where(p.x < last && p.y < last, c.ghost);
        case exit:
            return where(off.x < last && off.y < last, portal_color(c, view));
        case portal:
            if (view.edges_at(p, last) == 0) return c.background;
            return where(view.edges_at(p, last) == 1, portal_color(c, view));
        case wall:
            return p.y == last && !view.joined(Direction::down) ? c.hedge_side : c.hedge;
        case item:
            return item_dot(c, view, p, last);
        case crash:
            return off.x == off.y ? c.text : c.apple;
        case body:
        case head:
            break;
    }
    Skin skin = skin_of(c, view);
    if (shows_doubling(view)) skin.body = c.extra;
    if (view.kind == Kind::head && signal_color(c, view) != same_color)
        skin.body = signal_color(c, view);
    return snake_dot(skin, view, p, last);
}

Line swatch(const Surface& surface, SnakeId snake) {
    const Skin& skin = surface.palette.skins[snake];
    const auto [left, right] =
        glyph_pair(pattern_of(snake, surface.abilities.is_rich()), {skin.marks, skin.body});
    return {left, right};
}

}  // namespace serpiente::terminal
