// A snake's cells as two characters, and samples of it.

#include "terminal/palette_style.hpp"
#include "terminal/snake_art.hpp"

namespace serpiente::terminal {
namespace {

/// A snake's pattern tells it from the others, whatever the colours.
std::u32string_view pattern_signs(const Surface& surface, SnakeId snake) {
    using Signs = std::array<std::u32string_view, snake_pattern_names.size()>;
    constexpr Signs marks{U"  ", U"  ", U"● ", U"= ", U"─ ", U"/ ", U"◆ ", U"♥ ", U"+ "};
    constexpr Signs letters{U"[]", U"[]", U"%%", U"==", U"-~", U"//", U"{}", U"<3", U"++"};
    const auto pattern = static_cast<std::size_t>(pattern_of(surface.palette, snake));
    return (surface.abilities.is_rich() ? marks : letters).at(pattern);
}

/// A line along the body, which is lighter in its rear half. The pattern goes beside it.
std::u32string spine_text(const Surface& surface, const CellView& view) {
    using enum Direction;
    // A character for each set of joined sides.
    constexpr std::u32string_view front = U"═║═╚║║╔══╝══╗═══";
    constexpr std::u32string_view rear = U"─│─└││┌──┘──┐───";
    constexpr std::u32string_view ascii = U"-|-\\||/--/--\\---";
    const bool is_front = view.along <= 0.5F;
    const bool is_plain = pattern_of(surface.palette, view.snake) == SnakePattern::plain;
    const std::u32string_view signs = pattern_signs(surface, view.snake);
    if (surface.abilities.unicode) {
        const std::u32string_view line = is_front ? front : rear;
        const char32_t onward = view.joined(right) ? line[0] : U' ';
        return {line.at(view.joins), is_plain ? onward : signs[1]};
    }

    const char32_t line = ascii.at(view.joins);
    if (line == U'-' && is_front) return std::u32string(signs);
    const char32_t onward = view.joined(right) ? U'-' : U' ';
    return {line, is_plain ? onward : signs[1]};
}

}  // namespace

GlyphPair body_glyphs(const Surface& surface, const CellView& view) {
    const Skin skin = skin_at(surface.palette, view);
    const Color color = body_color(surface.palette, view);
    const Ink marks{skin.marks, color};
    if (shows_doubling(view)) return glyph_pair(U"×2", {skin.marks, color, true});
    if (view.petrified) return glyph_pair(U":;", marks);
    if (!surface.abilities.is_rich())
        return glyph_pair(view.reflection ? U"][" : spine_text(surface, view), marks);

    // A shadow below and on the right shows which way the coils run.
    GlyphPair result = glyph_pair(view.joined(Direction::down) ? U"  " : U"▂▂", {skin.edge, color});
    if (!view.joined(Direction::right)) result[1].character = U'▐';
    const char32_t sign = view.reflection ? U'░' : pattern_signs(surface, view.snake)[0];
    if (sign != U' ' && view.entered % 2 != 0) result[0] = {sign, marks};
    return result;
}

GlyphPair head_glyphs(const Surface& surface, const CellView& view) {
    constexpr std::array<std::u32string_view, 4> eyes{U"°°", U" :", U"••", U": "};
    constexpr std::array<std::u32string_view, 4> snouts{U"/\\", U":>", U"\\/", U"<:"};
    const Palette& c = surface.palette;
    // With few colours, bold black is grey, and a head stands out better in reverse.
    const Ink ink =
        has_few_colors(c) ? Ink{c.head, c.lawn, false, true} : Ink{eye_color(c), c.head, true};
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

Line swatch(const Surface& surface, SnakeId snake) {
    const Skin skin = skin_of(surface.palette, snake);
    const auto [left, right] = glyph_pair(pattern_signs(surface, snake), {skin.marks, skin.body});
    return {left, right};
}

Line style_swatch(const Surface& surface, SnakeStyle style, int cells) {
    Surface styled({}, surface.abilities, surface.palette);
    styled.palette.style = style;
    styled.palette.outfits.reset();
    const Glyph floor{U' ', {default_color, surface.palette.lawn}};
    Line line{floor};
    for (int from_head = cells - 1; from_head >= 0; --from_head) {
        const CellView view{.joins = bits(Direction::left) | bits(Direction::right),
                            .facing = Direction::right,
                            .from_head = from_head,
                            .entered = from_head,
                            .along = static_cast<float>(from_head) / static_cast<float>(cells)};
        const auto [left, right] = (from_head == 0 ? head_glyphs : body_glyphs)(styled, view);
        line.insert(line.end(), {left, right});
    }
    line.push_back(floor);
    return line;
}

}  // namespace serpiente::terminal
