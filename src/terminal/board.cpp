#include "terminal/board.hpp"

#include "terminal/dots.hpp"
#include "terminal/survey.hpp"

namespace serpiente::terminal {
namespace {

using Kind = Spot::Kind;
using Pair = std::array<Glyph, 2>;

Pair pair(std::u32string_view characters, Ink ink) {
    return {{{characters[0], ink}, {characters[1], ink}}};
}

/// A snake's own pattern, which tells it from the others whatever the colours.
std::u32string_view pattern_of(int snake, bool rich) {
    constexpr std::array<std::u32string_view, max_snakes> marks{U"  ", U"= ", U"◆ ",
                                                                U"/ ", U"+ ", U"● "};
    constexpr std::array<std::u32string_view, max_snakes> signs{U"[]", U"==", U"{}",
                                                                U"//", U"++", U"%%"};
    return (rich ? marks : signs).at(static_cast<std::size_t>(snake));
}

/// Cells of two columns each.
class Lettering {
public:
    explicit Lettering(const Surface& surface)
        : colors_(&surface.palette), can_(surface.abilities), rich_(can_.is_rich()) {}

    [[nodiscard]] Pair cell(const Spot& spot, Color lawn) const {
        const Palette& c = *colors_;
        const auto letter = [&](char32_t first) {
            return first + static_cast<char32_t>(spot.number);
        };
        switch (spot.kind) {
            case Kind::floor:
                return pair(can_.colors == 256 ? U"  " : U". ", {c.trace, lawn});
            case Kind::route:
                return pair(rich_ ? U"· " : U"~ ", {c.trace, lawn, true});
            case Kind::ghost:
                return pair(rich_ ? U"▒▒" : U"::", {c.ghost, lawn});
            case Kind::exit:
                return pair(std::u32string{U'>', letter(U'a')},
                            {portal_color(c, spot), lawn, true});
            case Kind::portal:
                return pair(std::u32string{U'@', letter(U'A')},
                            {portal_color(c, spot), lawn, true, true});
            case Kind::wall:
                return wall(spot);
            case Kind::food:
                return food(spot, lawn);
            case Kind::extra:
                return pair(std::u32string{can_.unicode ? U'★' : U'$', letter(U'0')},
                            {c.extra, lawn, true, true});
            case Kind::body:
                return body(spot);
            case Kind::head:
                return head(spot);
            case Kind::crash:
                break;
        }
        return pair(U"><", {c.apple, lawn, true, true});
    }

private:
    [[nodiscard]] Pair wall(const Spot& spot) const {
        const Ink ink{colors_->hedge_side, colors_->hedge};
        if (rich_) return pair(spot.joined(Direction::down) ? U"  " : U"▂▂", ink);
        return pair(U"▒▒", ink);
    }

    [[nodiscard]] Pair food(const Spot& spot, Color lawn) const {
        using enum Direction;
        const Ink ink{colors_->apple, lawn, true};
        if (!can_.unicode) return pair(U"()", ink);
        if (spot.joins == 0) return pair(rich_ ? U"◖◗" : U"()", ink);

        // A large apple is a block with its corners cut off.
        const auto half = [&](Direction side) {
            if (spot.joined(side) || (spot.joined(up) && spot.joined(down))) return U'█';
            return spot.joined(down) ? U'▄' : U'▀';
        };
        return pair(std::u32string{half(left), half(right)}, {colors_->apple, lawn});
    }

    [[nodiscard]] Pair body(const Spot& spot) const {
        const Skin& skin = skin_of(*colors_, spot);
        const Color color = body_color(skin, spot);
        if (!rich_) return pair(pattern_of(spot.number, false), {skin.marks, color});

        // A shadow below and on the right shows which way the coils run.
        Pair result = pair(spot.joined(Direction::down) ? U"  " : U"▁▁", {skin.edge, color});
        if (!spot.joined(Direction::right)) result[1].character = U'▕';
        if (spot.number > 0 && spot.age % 2 == 1)
            result[0].character = pattern_of(spot.number, true)[0];
        return result;
    }

    [[nodiscard]] Pair head(const Spot& spot) const {
        constexpr std::array<std::u32string_view, 4> eyes{U"°°", U" :", U"••", U": "};
        constexpr std::array<std::u32string_view, 4> snouts{U"/\\", U":>", U"\\/", U"<:"};
        const Skin& skin = skin_of(*colors_, spot);
        // With few colours, bold black is grey, and a head stands out better in reverse.
        const Ink ink = can_.colors == 256 ? Ink{skin.marks, skin.body, true}
                                           : Ink{colors_->head, colors_->lawn, false, true};
        if (spot.facing == Direction::none) return pair(U"××", ink);
        return pair((rich_ ? eyes : snouts).at(ordinal(spot.facing)), ink);
    }

    const Palette* colors_;
    Abilities can_;
    bool rich_;
};

}  // namespace

void draw_board(Surface& surface, Point corner, int scale, const Plan& plan, const Scene& scene) {
    const std::vector<Spot> spots = survey(plan, scene);
    if (scale != 2) return draw_in_dots(surface, corner, scale, plan.size(), spots);

    const Lettering lettering(surface);
    for (Cell cell = 0; cell < spots.size(); ++cell) {
        const Point p = plan.point(cell);
        const auto [left, right] = lettering.cell(spots[cell], lawn_at(surface.palette, p));
        surface.put(corner + Point{2 * p.x, p.y}, left);
        surface.put(corner + Point{2 * p.x + 1, p.y}, right);
    }
}

int draw_preview(Surface& surface, Area room, const Plan& plan, const Scene& scene) {
    if (room.w <= 0 || room.h <= 0) return 0;
    const Point full = plan.size();
    if (2 * full.x <= room.w && full.y <= room.h) {
        draw_board(surface, {room.x + room.w / 2 - full.x, room.y}, 2, plan, scene);
        return full.y;
    }

    // Where several cells must share a dot, it shows the most important of them.
    const int width = std::max(1, std::min({full.x, room.w, 2 * room.h * full.x / full.y}));
    const Point size{width, std::clamp(full.y * width / full.x, 1, 2 * room.h)};
    std::vector<Spot> shrunk(static_cast<std::size_t>(size.x * size.y));
    for (Cell cell = 0; const Spot& spot : survey(plan, scene)) {
        const Point p = plan.point(cell++);
        const int place = p.y * size.y / full.y * size.x + p.x * size.x / full.x;
        Spot& shared = shrunk[static_cast<std::size_t>(place)];
        if (spot.kind > shared.kind) shared = spot;
    }
    draw_in_dots(surface, {room.x + (room.w - size.x) / 2, room.y}, 1, size, shrunk);
    return size_at(size, 1).y;
}

Line swatch(const Surface& surface, int snake) {
    const Skin& skin = surface.palette.skins.at(static_cast<std::size_t>(snake));
    const auto [left, right] =
        pair(pattern_of(snake, surface.abilities.is_rich()), {skin.marks, skin.body});
    return {left, right};
}

}  // namespace serpiente::terminal
