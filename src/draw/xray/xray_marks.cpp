#include "draw/xray/xray_marks.hpp"

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"
#include "draw/xray/xray_places.hpp"

namespace serpiente {
namespace {

// In pixels.
constexpr int least_cell_for_one_mark = 7;
constexpr int least_cell_for_all = 28;

void paint_outline(Canvas canvas, Rect area, int width, Color color) {
    for (const Rect side :
         {area.cut_top(width), area.cut_bottom(width), area.cut_left(width), area.cut_right(width)})
        canvas.fill(side, color);
}

/// Whether a cell is bare floor or wall, and so has no picture that is worth seeing.
bool is_plain(XrayCell cell) {
    return !cell.has_portal &&
           (cell.contents == pantalla::empty || cell.contents == pantalla::wall);
}

/// Floors and walls come out much the same blues in every theme. Other pictures show through.
Color dimming_color(XrayCell cell) {
    constexpr Color floor = rgb(0x04102E);
    constexpr Color wall = rgb(0x274784);
    if (is_plain(cell)) return (cell.contents == pantalla::wall ? wall : floor).faded(0.9F);
    return floor.faded(cell.contents == pantalla::snake ? 0.5F : 0.3F);
}

/// In the middle of the cell.
void paint_contents(Canvas canvas, Rect area, int contents) {
    const float size = std::max(0.4F * real(area.h), std::min(0.85F * real(area.h), 11.F));
    const Color plain = xray_color::muted.faded(contents == pantalla::empty ? 0.42F : 1);
    draw_text(canvas, std::to_string(contents), area, size,
              contents >= pantalla::food ? xray_color::text : plain, Align::centre);
}

/// In the corner of a cell whose middle has more to show.
void paint_contents_aside(Canvas canvas, Rect area, int contents) {
    const int side = area.h * 3 / 10;
    const Rect corner{area.x + area.h / 20, area.y + area.h / 20, side * 5 / 6, side};
    canvas.fill_round(corner, 0.3F * real(side), xray_color::paper.faded(0.8F));
    draw_text(canvas, std::to_string(contents), corner, 0.88F * real(side), xray_color::text,
              Align::centre);
}

/// A cell that is too small for a code is a coloured square, with its way out.
void paint_small_section(Canvas canvas, Rect area, XrayCell cell) {
    const bool is_head = cell.way_out == Direction::none;
    Color color = cell.section.has_bulge() ? xray_color::fifth_bit : xray_color::bit;
    if (is_head || cell.topic != XrayTopic::none) color = xray_color::of(cell.topic);
    canvas.fill(area.grown(-1), color);
    if (!is_head)
        paint_xray_arrow(canvas, area.centre(), 0.7F * real(area.h), cell.way_out,
                         xray_color::paper);
}

void paint_section(Canvas canvas, Rect area, XrayCell cell) {
    const float side = real(area.h);
    const Rect badge = area.grown(-rounded((area.h >= least_cell_for_all ? 0.22F : 0.15F) * side));
    if (cell.way_out == Direction::none) {  // A ring marks the head.
        const Rect ring = badge.grown(std::max(1, area.h / 20));
        canvas.fill_round(ring, 0.34F * real(ring.h), xray_color::text);
    }
    paint_section_badge(canvas, badge, cell.section);
    if (cell.way_out != Direction::none) {
        paint_way_out(canvas, area.centre() + Vec::of(cell.way_out) * (side / 2), 0.2F * side,
                      cell.way_out);
    }
}

}  // namespace

void paint_xray_arrow(Canvas canvas, Vec centre, float size, Direction way, Color color) {
    Pen(canvas, centre, size, Vec::of(way).angle())
        .polygon({{-0.5F, -0.12F},
                  {0, -0.12F},
                  {0, -0.42F},
                  {0.52F, 0},
                  {0, 0.42F},
                  {0, 0.12F},
                  {-0.5F, 0.12F}},
                 color);
}

void paint_section_badge(Canvas canvas, Rect area, Section section) {
    const bool gold = section.has_bulge();
    canvas.fill_round(area, 0.3F * real(area.h), gold ? xray_color::fifth_bit : xray_color::paper);
    draw_text(canvas, std::to_string(section.code()), area, 0.7F * real(area.h),
              gold ? xray_color::paper : xray_color::text, Align::centre);
}

void paint_way_out(Canvas canvas, Vec tip, float size, Direction way) {
    const Pen pen(canvas, tip, size, Vec::of(way).angle());
    pen.polygon({{0.35F, 0}, {-1.1F, 1.3F}, {-1.1F, -1.3F}}, xray_color::paper);
    pen.polygon({{0, 0}, {-0.95F, 0.85F}, {-0.95F, -0.85F}}, xray_color::bit);
}

void paint_xray_cell(Canvas canvas, Rect area, XrayCell cell) {
    canvas = canvas.within(area);
    canvas.fill(area, dimming_color(cell));
    if (area.h < least_cell_for_one_mark) return;

    if (area.h >= least_cell_for_a_code) {
        canvas.fill({area.x, area.y, area.w, 1}, xray_color::line.faded(0.45F));
        canvas.fill({area.x, area.y + 1, 1, area.h - 1}, xray_color::line.faded(0.45F));
    }
    if (cell.topic != XrayTopic::none)
        paint_outline(canvas, area, std::max(1, (area.h + 6) / 16), xray_color::of(cell.topic));

    const bool is_snake = cell.contents == pantalla::snake;
    if (is_snake && area.h >= least_cell_for_a_code) {
        paint_section(canvas, area, cell);
    } else if (is_snake) {
        paint_small_section(canvas, area, cell);
    }
    if (!is_plain(cell) && area.h >= least_cell_for_all) {
        paint_contents_aside(canvas, area, cell.contents);
    } else if (!is_snake) {
        paint_contents(canvas, area, cell.contents);
    }
}

}  // namespace serpiente
