#include "terminal/cell_art.hpp"

#include <cstdlib>

#include "terminal/color_table.hpp"
#include "terminal/item_art.hpp"
#include "terminal/palette_style.hpp"
#include "terminal/snake_art.hpp"

namespace serpiente::terminal {
namespace {

using Kind = CellView::Kind;

Color portal_color(const Palette& palette, const CellView& view) {
    return palette.portals.at(static_cast<std::size_t>(view.letter) % palette.portals.size());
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

/// A ghost with a look is a thin shade of its colour. Where colours are few, it has a sign of its
/// pattern too.
GlyphPair ghost_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    const Palette& c = surface.palette;
    const bool rich = surface.abilities.is_rich();
    const bool has_look = view.snake != first_snake;
    GlyphPair pair =
        glyph_pair(rich ? U"▒▒" : U"::", {has_look ? skin_of(c, view.snake).body : c.ghost, lawn});
    if (has_look && (c.one_ink || !rich))
        pair[1].character = swatch(surface, view.snake)[rich ? 0 : 1].character;
    return pair;
}

Color ghost_only_dot(const Palette& c, const CellView& view) {
    return view.snake == first_snake ? c.ghost : blend(skin_of(c, view.snake).body, c.lawn, 0.5F);
}

/// Every other dot of a ghost with a look shows the floor.
Color ghost_dot(const Palette& c, const CellView& view, Point p) {
    if (view.snake == first_snake) return c.ghost;
    return (p.x + p.y) % 2 == 0 ? skin_of(c, view.snake).body : same_color;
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

}  // namespace

GlyphPair cell_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    if (!is_visible(view.lighting)) return unlit_glyphs(surface, view);
    const Palette& c = surface.palette;
    const bool rich = surface.abilities.is_rich();
    const auto letter = static_cast<char32_t>(view.letter);
    switch (view.kind) {
        case Kind::floor:
        case Kind::dark:
            if (view.on_hazard)
                return glyph_pair(std::u32string(2, hazard_sign(surface.abilities)),
                                  {c.twists.hazard_stripes, lawn});
            return glyph_pair(surface.abilities.colors == 256 ? U"  " : U". ", {c.route, lawn});
        case Kind::route:
            return glyph_pair(rich ? U"· " : U"~ ", {c.route, lawn, true});
        case Kind::ghost:
            return ghost_glyphs(surface, view, lawn);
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

Color only_dot(const Palette& c, const CellView& view, bool outline) {
    if (!is_visible(view.lighting) && !outline) return unlit_dot(c.twists, view, {});
    if (view.kind == Kind::floor && view.on_hazard && !outline) return c.twists.hazard;
    switch (view.kind) {
        using enum CellView::Kind;
            // clang-format off
        case floor: case dark: return outline ? same_color : c.lawn;
        case route: return outline ? same_color : c.route;
        case ghost: return ghost_only_dot(c, view);
        case warp: return c.route;
        case blast_zone: return c.twists.warning;
        case shield: return c.twists.statue;
        case wall: return c.hedge;
        case exit: case portal: return portal_color(c, view);
        case item: return outline && is_on_floor(view.item.kind) ? same_color : item_only_dot(c, view);
        case crash: return c.apple;
        case body: case head: break;
            // clang-format on
    }
    return snake_only_dot(c, view);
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
            return where(view.on_hazard && (p.x + p.y) % (last + 1) < 2, c.twists.hazard_stripes);
        case warp:
            return where(view.edges_at(p, last) == 1 && (p.x + p.y) % 2 == 0, c.portals[1]);
        case blast_zone:
            return p.x == p.y ? c.twists.danger : c.twists.warning;
        case route:
            return where(p == Point{(last - 1) / 2, (last - 1) / 2}, c.route);
        case ghost:
            return where(p.x < last && p.y < last, ghost_dot(c, view, p));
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
    return snake_dot(c, view, p, last);
}

Palette for_single_dots(Palette palette) {
    // With few colours, only the usual apple is sure to be darker than the walls.
    if (!has_few_colors(palette)) {
        palette.apple = set_apart(fruit_color(palette), {palette.lawn});
        palette.hedge = set_apart(
            palette.hedge, {palette.lawn, palette.apple, skin_of(palette, first_snake).body});
        palette.twists.hazard =
            set_apart(palette.twists.hazard_stripes, {palette.lawn, palette.apple});
    }
    if (has_few_colors(palette)) palette.twists.hazard = ansi::blue;
    palette.style.fruit = Fruit::usual;
    return palette;
}

}  // namespace serpiente::terminal
