// Items as two characters, and the twists' icons.

#include "core/twists/rot.hpp"
#include "core/twists/statues.hpp"
#include "core/twists/wings.hpp"
#include "terminal/item_art.hpp"
#include "terminal/palette_style.hpp"

namespace serpiente::terminal {
namespace {

/// Some characters, and as many for a terminal that has only ASCII.
struct Symbol {
    std::u32string_view unicode;
    std::u32string_view ascii = unicode;

    [[nodiscard]] std::u32string on(const Surface& surface) const {
        return std::u32string(surface.abilities.unicode ? unicode : ascii);
    }
};

constexpr Symbol key_symbol{U"O╖", U"O-"};
constexpr Symbol toadstool_symbol{U"♠♠", U"TT"};
constexpr Symbol crate_symbol{U"XX"};
constexpr Symbol stone_symbol{U"▟▙", U"MM"};
constexpr Symbol mine_symbol{U"¤¤", U"**"};
constexpr Symbol rotten_symbol{U"§§", U"SS"};
constexpr std::array<Symbol, 3> statue_symbols{{{U"╱░", U"&;"}, {U"▓╱", U"&/"}, {U"▓▓", U"&&"}}};
constexpr std::array<Symbol, 4> power_symbols{
    {{U"÷2", U"/2"}, {U"zZ"}, {U"×2", U"x2"}, {U"«»", U"<-"}}};
constexpr std::array<Symbol, 4> arrow_symbols{
    {{U"↑↑", U"^^"}, {U"→→", U">>"}, {U"↓↓", U"vv"}, {U"←←", U"<<"}}};
constexpr std::array<Symbol, 4> flight_symbols{
    {{U"◤●", U"`O"}, {U"●◥", U"O'"}, {U"◣●", U",O"}, {U"●◢", U"O."}}};

char32_t digit(unsigned number) { return static_cast<char32_t>(U'0' + number); }
char32_t pair_number(const Item& item) { return digit(1 + item.look % 9U); }

GlyphPair fruit_glyphs(const Surface& surface, Color lawn) {
    constexpr std::array<std::u32string_view, fruit_names.size()> shapes{
        U"◖◗", U"●●", U"◖◗", U"◖›", U"◖◗", U"◖◗", U"◥◤", U"◄◗", U"◄■", U"◖▌", U"▓≡"};
    const Palette& c = surface.palette;
    const Fruit fruit = c.style.fruit;
    const Ink ink{fruit_color(c), lawn, true};
    if (!surface.abilities.is_rich()) return glyph_pair(U"()", ink);
    GlyphPair glyphs = glyph_pair(shapes.at(static_cast<std::size_t>(fruit)), ink);
    if (fruit == Fruit::prickly_pear || fruit == Fruit::watermelon || fruit == Fruit::pineapple)
        glyphs[1].ink.front = c.leaf;
    return glyphs;
}

GlyphPair plain_apple_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    using enum Direction;
    const Color color = fruit_color(surface.palette);
    if (view.joins == 0 || !surface.abilities.unicode) return fruit_glyphs(surface, lawn);

    // A large apple is a block with its corners cut off.
    const auto half = [&](Direction side) {
        if (view.joined(side) || (view.joined(up) && view.joined(down))) return U'█';
        return view.joined(down) ? U'▄' : U'▀';
    };
    return glyph_pair(std::u32string{half(left), half(right)}, {color, lawn});
}

/// A block with a line along each side that has a shield.
GlyphPair shielded_apple_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    using enum Direction;
    // One character for each mix of shields: 1 on the half's own side, 2 above and 4 below.
    constexpr Symbol left_halves{U"(│¯┌_└=[", U"(|\"F_L=["};
    constexpr Symbol right_halves{U")│¯┐_┘=]", U")|\"7_J=]"};
    const auto has = [&](Direction side) {
        return (view.item.shields & bits(side)) != 0 ? 1U : 0U;
    };
    const unsigned both = 2 * has(up) + 4 * has(down);
    return glyph_pair(std::u32string{left_halves.on(surface).at(both + has(left)),
                                     right_halves.on(surface).at(both + has(right))},
                      {item_color(surface.palette, view), lawn, true, true});
}

/// A flying apple points the way that it is going, a twin has its number, and one that is going
/// off has an exclamation mark.
GlyphPair apple_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    if (view.shows_own_shields) return shielded_apple_glyphs(surface, view, lawn);
    const Item& apple = view.item;
    const bool going_off = rot::is_going_off(apple);
    if (apple.flight == 0 && !view.warps && !going_off)
        return plain_apple_glyphs(surface, view, lawn);

    std::u32string text = Symbol{U"●●", U"OO"}.on(surface);
    std::size_t fruit = 1;
    if (apple.flight != 0) {
        const Point way = wings::offset_of(apple.flight);
        fruit = way.x > 0 ? 0 : 1;
        text = flight_symbols.at((way.y > 0 ? 3 : 1) - fruit).on(surface);
    }
    if (view.warps) text[fruit] = pair_number(apple);
    if (going_off) text[view.warps ? 1 - fruit : fruit] = U'!';
    const Color color =
        view.warps ? item_color(surface.palette, view) : fruit_color(surface.palette);
    return glyph_pair(text, {color, lawn, true, going_off && apple.life % 2 == 0});
}

}  // namespace

Color item_color(const Palette& c, const CellView& view) {
    const Item& item = view.item;
    const auto of_pair = [&](std::size_t first) {
        return c.portals.at((first + item.look) % c.portals.size());
    };
    switch (item.kind) {
        using enum ItemKind;
            // clang-format off
        case extra: case power: return c.extra;
        case toadstool: return c.portals[0];
        case crate: return c.twists.wood;
        case stone: return c.twists.stone;
        case statue: return c.twists.statue;
        case key: case lock: case mark: return of_pair(2);
        case mine: return item.life > 0 ? c.twists.danger : c.twists.stone;
        case rotten: return c.twists.rot;
        case arrow: return c.portals[1];
        case food: break;
            // clang-format on
    }
    if (rot::is_going_off(item) && item.life % 2 == 1) return c.twists.rot;
    return view.warps ? of_pair(1) : fruit_color(c);
}

Color item_only_dot(const Palette& c, const CellView& view) {
    if (view.shows_own_shields) return c.twists.light;
    if (is_on_floor(view.item.kind))
        return view.item.kind == ItemKind::arrow ? c.route : c.twists.light;
    return view.item.kind == ItemKind::key ? c.extra : item_color(c, view);
}

GlyphPair item_glyphs(const Surface& surface, const CellView& view, Color lawn) {
    const Item& item = view.item;
    const TwistColors& c = surface.palette.twists;
    const Color color = item_color(surface.palette, view);
    const Ink loose{color, lawn, true};
    const Ink badge{color, lawn, true, true};
    const auto show = [&](Symbol symbol, Ink ink) { return glyph_pair(symbol.on(surface), ink); };
    // Every pair but the first has its number.
    const auto show_paired = [&](Symbol symbol, Ink ink, std::size_t place = 1) {
        GlyphPair glyphs = show(symbol, ink);
        if (item.look > 0) glyphs.at(place).character = pair_number(item);
        return glyphs;
    };

    switch (item.kind) {
        using enum ItemKind;
        case extra:
            return glyph_pair(
                std::u32string{surface.abilities.unicode ? U'★' : U'$', digit(countdown(item))},
                badge);
        case power:
            return show(power_symbols.at(item.look), badge);
        case key:
            return show_paired(key_symbol, {surface.palette.head, lawn, true}, 0);
        case toadstool:
            return show(toadstool_symbol, loose);
        case crate:
            return show_paired(crate_symbol, {c.dark, color});
        case stone:
            return show(stone_symbol, loose);
        case statue:
            return show(
                statue_symbols.at(std::min<std::size_t>(item.life - 1U, statues::cracked_life)),
                {c.shade, color});
        case lock:
            return show_paired({U"╫╫", U"HH"}, badge);
        case mine:
            if (item.life == 0)
                return show(mine_symbol,
                            {surface.abilities.colors == 256 ? c.light : c.danger, c.dark, true});
            return glyph_pair(std::u32string{U'*', digit(item.life)},
                              {c.danger, c.light, true, true});
        case rotten:
            return show(rotten_symbol, {c.light, color});
        case mark:
            return show_paired({U"<>"}, loose);
        case arrow:
            return show(arrow_symbols.at(item.look), loose);
        case food:
            break;
    }
    return apple_glyphs(surface, view, lawn);
}

Line fruit_swatch(const Surface& surface, Fruit fruit) {
    Surface styled({}, surface.abilities, surface.palette);
    styled.palette.style.fruit = fruit;
    const auto [left, right] = fruit_glyphs(styled, styled.palette.lawn);
    return {left, right};
}

Line twist_icon(const Surface& surface, TwistId twist) {
    constexpr std::array<Symbol, all_twists.size()> icons{{
        {U"∞∞", U"oo"},     // zen
        stone_symbol,       // walls
        {U"●1", U"O1"},     // warp
        toadstool_symbol,   // poison
        {U"◄►", U"]["},     // mirror
        key_symbol,         // keys
        {U"⊂●", U"Co"},     // magnet
        statue_symbols[2],  // statues
        flight_symbols[1],  // wings
        mine_symbol,        // mines
        crate_symbol,       // crates
        {U"↑↓", U"^v"},     // flip
        {U"█●", U"|O"},     // shields
        {U"░●", U":O"},     // dark
        arrow_symbols[1],   // arrows
        power_symbols[2],   // powers
        rotten_symbol,      // rot
        {U"≡►", U"=>"},     // faster
    }};
    const auto [left, right] = glyph_pair(icons.at(static_cast<std::size_t>(twist)).on(surface),
                                          {surface.palette.accent, same_color, true});
    return {left, right};
}

}  // namespace serpiente::terminal
