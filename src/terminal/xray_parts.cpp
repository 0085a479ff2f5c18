#include "terminal/xray_parts.hpp"

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "terminal/cell_art.hpp"

namespace serpiente::terminal {
namespace {

/// A snake is chequered, so that one code does not run into the next. The fifth bit has a colour.
Ink ink_of(const Palette& c, XrayCell cell, Point p) {
    const bool odd = (p.x + p.y) % 2 != 0;
    if (cell.contents == pantalla::snake) {
        const Color plain = odd ? c.muted : c.text;
        return {cell.section.has_bulge() ? c.accent : plain, c.card, !odd, true};
    }
    if (cell.contents >= pantalla::food) return {c.apple, c.card, true, true};
    if (cell.has_portal) return {c.portals[0], c.card, true, true};
    return cell.contents == pantalla::wall ? Ink{c.text, c.surface, true} : Ink{c.muted, c.card};
}

Line row_line(const Surface& s, const XrayRow& row, int width) {
    const Palette& c = s.palette;
    std::string value = row.text;
    for (const Direction way : row.arrows) value += arrow_text(way);
    Line right = s.text(fmt::format(" {:>2}", value), {c.text, same_color, true});
    if (row.bits) {
        Line digits = s.text(fmt::format(" {:05b}", *row.bits), {c.muted});
        for (Glyph& digit : digits) {
            if (digit.character == U'1') digit.ink = {c.accent, same_color, true};
        }
        right = digits + right;
    }
    Line label = s.text(row.label, {c.muted});
    label.resize(static_cast<std::size_t>(std::max(0, width - width_of(right))));
    return label + right;
}

std::vector<Line> card_lines(const Surface& s, const XrayCard& card, int width) {
    std::vector<Line> lines{s.text(card.title, {s.palette.accent, same_color, true})};
    for (const XrayRow& row : card.rows) lines.push_back(row_line(s, row, width));
    for (Line& line : s.wrap(card.note, width, {s.palette.muted})) lines.push_back(std::move(line));
    // The cards under this one stay in place when it has a note and no rows.
    if (card.topic != XrayTopic::none) lines.resize(1 + XrayCard::most_rows);
    return lines;
}

std::vector<Line> legend_lines(const Surface& s) {
    std::vector<Line> lines{s.text("10", ink_of(s.palette, {pantalla::snake}, {})) +
                                s.text(' ' + tr("A section's code"), {s.palette.text}),
                            s.text(tr("What it holds (pantalla):"), {s.palette.text})};
    for (const std::string& words : pantalla_legend())
        lines.push_back(s.text(words, {s.palette.muted}));
    return lines;
}

}  // namespace

void draw_xray_cells(Surface& s, Point corner, int scale, const TileGrid& tiles, const Xray& xray) {
    if (scale < 2) return;
    const int digits = scale / 2 + 1;  // Numbers end in the middle of their cells.
    for (Cell index = 0; index < xray.cells.size(); ++index) {
        const XrayCell cell = xray.cells[index];
        const Point p = tiles.point(index);
        const Ink ink = ink_of(s.palette, cell, p);
        Area place{corner.x + p.x * scale, corner.y + p.y * scale / 2, scale, scale / 2};
        s.fill(place, ink);
        if (cell.contents == pantalla::snake) {
            const std::string way = scale > 2 ? arrow_text(cell.way_out) : "";
            s.write(place.cut_bottom(1),
                    s.text(fmt::format("{:{}}{}", cell.section.code(), digits, way), ink));
        }
        if (place.h > 0) s.write(place, s.text(fmt::format("{:{}}", cell.contents, digits), ink));
        if (cell.hazard && cell.contents == pantalla::empty)
            s.put({place.x, place.y},
                  {hazard_sign(s.abilities), {s.palette.twists.danger, ink.back}});
    }
}

Line xray_snake_line(const Surface& s, const Game& game, int width) {
    const Line label = s.text("cola ", {s.palette.muted});
    const auto most = static_cast<std::size_t>(std::max(2, (width - width_of(label) - 4) / 4));
    const std::vector<Segment> body = game.body(game.snake(first_snake));
    Line line = label;
    for (std::size_t from_tail = 0; from_tail < body.size(); ++from_tail) {
        if (body.size() > most && from_tail == most / 2) {
            line = line + s.text("… ", {s.palette.muted});
            from_tail += body.size() - most;
        }
        const Segment& part = body[body.size() - 1 - from_tail];
        const Color color = part.section.has_bulge() ? s.palette.accent : s.palette.text;
        line = line + s.text(std::to_string(part.section.code()), {color, same_color, true}) +
               s.text(arrow_text(part.track.out) + ' ', {s.palette.muted});
    }
    return line;
}

void draw_xray_cards(Surface& s, Area area, const Scene& scene, const Xray& xray) {
    s.fill(area, {s.palette.text, s.palette.card});
    const int columns = std::max(1, area.w / (xray_cards_width - 1));
    const int width = area.w / columns;
    Area column = area.cut_left(width).inset(1, 0);
    const int gap = column.h >= xray_cards_height ? 1 : 0;
    for (const std::vector<Line>& lines :
         {card_lines(s, xray.neck, column.w), card_lines(s, xray.tail, column.w),
          card_lines(s, xray_counters(scene), column.w), legend_lines(s)}) {
        const int height = static_cast<int>(lines.size());
        if (height > column.h && area.w >= width) column = area.cut_left(width).inset(1, 0);
        if (height > column.h) continue;
        s.write(column.cut_top(height), lines);
        column.cut_top(gap);
    }
}

}  // namespace serpiente::terminal
