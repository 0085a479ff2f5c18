// Items as sprites of four to six dots each way.

#include <cstdlib>

#include "core/twists/rot.hpp"
#include "core/twists/statues.hpp"
#include "core/twists/wings.hpp"
#include "terminal/item_art.hpp"
#include "terminal/palette_style.hpp"

namespace serpiente::terminal {
namespace {

/// Rows of five dots and of four, with a space after each. `#` is the item's colour, `o` is light,
/// `x` is dark and `.` is the lawn.
struct DotSprite {
    std::string_view five;
    std::string_view four;
};

// clang-format off
constexpr DotSprite key_dots      {"..... ##... #o### ##.#. ...#.", "##.. #o## ##.# ...."};
constexpr DotSprite toadstool_dots{".###. #o#o# ##### ..o.. .oo..", ".##. #o## .oo. .oo."};
constexpr DotSprite crate_dots    {"xxxxx x###x x#x#x x###x xxxxx", "xxxx x##x x##x xxxx"};
constexpr DotSprite stone_dots    {".oo#. o#### ##### ####x xxxxx", ".o#. o### ###x xxxx"};
constexpr DotSprite lock_dots     {".xxx. .x.x. ##### ##x## #####", ".xx. x..x #### #xx#"};
constexpr DotSprite rotten_dots   {".x.x. ..x.. .###. #x#o# #####", ".x.. .##. #x#o ####"};
constexpr DotSprite mark_dots     {"##.## #...# ..... #...# ##.##", "#..# .... .... #..#"};
constexpr DotSprite arrow_dots    {"..... ..#.. .###. .#.#. .....", ".... .##. #..# ...."};
constexpr std::array<DotSprite, 3> statue_dots{{
    {"#x##. ##x#x x#xx# #x##x .xxxx", "#x#. x#x# #x#x .xxx"},
    {"oxoo# o#x#x o#x#x o##xx #xxxx", "oxo# o#xx ox#x #xxx"},
    {"oooo# o###x o###x o###x #xxxx", "ooo# o##x o##x #xxx"}}};
constexpr std::array<DotSprite, 4> mine_dots{{
    {"x.x.x .oxx. xxxxx .xxx. x.x.x", "x..x .ox. .xx. x..x"},
    {"xxoxx xooxx xxoxx xxoxx xooox", "xxxx oxxx oxxx xxxx"},
    {"xooox xxxox xooox xoxxx xooox", "xxxx ooxx ooxx xxxx"},
    {"xooox xxxox xxoox xxxox xooox", "xxxx ooox ooox xxxx"}}};
constexpr std::array<DotSprite, 4> power_dots{{
    {".#o#. ##### ooooo ##### .#o#.", ".##. oooo #### .##."},
    {"ooooo #ooo# ##o## #ooo# ooooo", "oooo #oo# #oo# oooo"},
    {".###. #o#o# ##o## #o#o# .###.", "o##o #oo# #oo# o##o"},
    {".#o#. #o### ooooo #o### .#o#.", ".o#. oooo #o## .##."}}};
// clang-format on

/// The dot of a sprite that points up which shows at `p`, once that has been turned clockwise.
Point before_turning(Point p, int last, int turns) {
    for (; turns > 0; --turns) p = {p.y, last - p.x};
    return p;
}

/// A sprite leaves the last row and column of six bare, as a snake does.
Color sprite_dot(const Palette& c, const CellView& view, DotSprite sprite, Point p, int last) {
    const int side = last == 3 ? 4 : 5;
    if (p.x >= side || p.y >= side) return same_color;
    if (view.item.kind == ItemKind::arrow) p = before_turning(p, side - 1, view.item.look);
    const int place = p.y * (side + 1) + p.x;
    switch ((side == 4 ? sprite.four : sprite.five).at(static_cast<std::size_t>(place))) {
        case '#':
            return item_color(c, view);
        case 'o':
            return c.twists.light;
        case 'x':
            return c.twists.shade;
        default:
            return same_color;
    }
}

/// Every pair but the first has a dot in a corner of its own.
bool is_pair_dot(const Item& item, Point p, int last) {
    return item.look % 5 != 0 && before_turning(p, std::min(last, 4), item.look % 5) == Point{};
}

bool is_shield_dot(const Item& apple, Point p, int last) {
    return std::ranges::any_of(all_directions, [&](Direction side) {
        return (apple.shields & bits(side)) != 0 &&
               before_turning(p, last, static_cast<int>(ordinal(side))).y == 0;
    });
}

/// A flying apple has a point on its leading corner, and a wing on the corner to each side of it.
Color flight_dot(const Palette& c, const Item& apple, Point corner) {
    const Point way = wings::offset_of(apple.flight);
    const int leading = int{(corner.x > 0) == (way.x > 0)} + int{(corner.y > 0) == (way.y > 0)};
    return std::array{same_color, c.twists.light, c.head}.at(static_cast<std::size_t>(leading));
}

Color apple_dot(const Palette& c, const CellView& view, Point p, int last) {
    const Item& apple = view.item;
    const int edges = view.edges_at(p, last);
    if (is_shield_dot(apple, p, last)) return c.head;
    if (edges == 2 && apple.flight != 0) return flight_dot(c, apple, p);
    if (rot::is_going_off(apple) && edges < 2 && (p.x + 2 * p.y) % 3 == 0) return c.twists.rot;
    if (view.warps && is_pair_dot(apple, p, last)) return c.twists.light;
    if (view.warps && edges == 1) return item_color(c, view);

    const bool top_right = !view.joined(Direction::up) && !view.joined(Direction::right);
    if (top_right && p == Point{last - 1, 0}) return c.leaf;
    return edges < 2 ? fruit_color(c) : same_color;
}

/// A diamond, whose middle blinks as it runs out.
Color extra_dot(const Palette& palette, const CellView& view, Point p, int last) {
    const Point off{std::abs(2 * p.x - last), std::abs(2 * p.y - last)};
    if (off.x <= 1 && off.y <= 1 && countdown(view.item) % 2 == 0) return palette.text;
    return off.x + off.y <= last + 1 ? palette.extra : same_color;
}

}  // namespace

Color item_dot(const Palette& c, const CellView& view, Point p, int last) {
    const Item& item = view.item;
    const auto show = [&](DotSprite sprite) { return sprite_dot(c, view, sprite, p, last); };
    const auto show_paired = [&](DotSprite sprite) {
        return is_pair_dot(item, p, last) ? c.twists.light : show(sprite);
    };
    switch (item.kind) {
        using enum ItemKind;
            // clang-format off
        case extra: return extra_dot(c, view, p, last);
        case power: return show(power_dots.at(item.look));
        case key: return show_paired(key_dots);
        case toadstool: return show(toadstool_dots);
        case crate: return show_paired(crate_dots);
        case stone: return show(stone_dots);
        case statue:
            return show(statue_dots.at(std::min<std::size_t>(item.life - 1U, statues::cracked_life)));
        case lock: return show_paired(lock_dots);
        case mine: return show(mine_dots.at(item.life));
        case rotten: return show(rotten_dots);
        case mark: return show_paired(mark_dots);
        case arrow: return show(arrow_dots);
        case food: break;
            // clang-format on
    }
    return apple_dot(c, view, p, last);
}

}  // namespace serpiente::terminal
