#include "draw/xray/xray_cell.hpp"

#include <bit>

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"
#include "draw/xray/xray_marks.hpp"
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

bool keeps_its_picture(XrayCell cell) { return cell.has_picture || cell.has_portal; }

void paint_ground(Canvas canvas, Rect area, XrayCell cell) {
    const Color ground = cell.contents == pantalla::wall ? xray_color::wall : xray_color::floor;
    canvas.fill(area, keeps_its_picture(cell) ? xray_color::floor.faded(0.2F) : ground);
    if (area.h < least_cell_for_a_code) return;
    canvas.fill({area.x, area.y, area.w, 1}, xray_color::line.faded(0.45F));
    canvas.fill({area.x, area.y + 1, 1, area.h - 1}, xray_color::line.faded(0.45F));
}

/// In the middle of the cell.
void paint_contents(Canvas canvas, Rect area, int contents, Color color) {
    if (area.h < least_cell_for_one_mark) return;
    const float size = std::max(0.4F * real(area.h), std::min(0.85F * real(area.h), 11.F));
    draw_text(canvas, std::to_string(contents), area, size, color, Align::centre);
}

/// In the corner of a cell whose middle has more to show.
void paint_contents_aside(Canvas canvas, Rect area, int contents) {
    const int side = area.h / 4;
    const Rect corner{area.x + 1, area.y + 1, side * 9 / 10, side};
    if (contents != pantalla::snake) canvas.fill(corner, xray_color::floor);
    draw_text(canvas, std::to_string(contents), corner, real(side), xray_color::text,
              Align::centre);
}

/// The part of a round apple that is in this cell.
void paint_apple(Canvas canvas, Rect area, XrayCell cell) {
    const int corner = cell.contents - pantalla::food;
    const int side = cell.item_side;
    const Rect whole{area.x - corner % side * area.w, area.y - corner / side * area.h,
                     side * area.w, side * area.h};
    const Rect fruit = whole.grown(-area.h / 10);
    canvas.fill_round(fruit, 0.4F * real(fruit.h), xray_color::food);
    paint_contents(canvas, area, cell.contents, xray_color::text);
}

/// Whether a snake goes on from this section to that side. The code alone says so.
bool joins(Section section, Direction side) {
    const unsigned shape = section.shape();
    if (std::popcount(shape) == 1) return shape == bits(!side);        // A head.
    if (std::popcount(shape) == 3) return (shape & bits(!side)) == 0;  // A tail.
    return (shape & bits(side)) != 0;
}

/// A piece of tube in the shape of the section's code. A head is round, and a bulge is gold.
void paint_section_shape(Canvas canvas, Rect area, XrayCell cell, float width) {
    const Color skin = xray_color::snakes.at(cell.snake);
    const Pen pen(canvas, area.centre(), real(area.h));
    for (const Direction side : all_directions) {
        if (joins(cell.section, side)) pen.line({0, 0}, Vec::of(side), width, skin);
    }
    const float radius = std::min(0.5F, width / 2 + 0.11F);
    const bool is_head = cell.way_out == Direction::none;
    if (is_head) pen.circle({0, 0}, radius, xray_color::text);
    if (cell.section.has_bulge())
        pen.circle({0, 0}, is_head ? radius - 0.06F : radius, xray_color::fifth_bit);
}

void paint_snake_cell(Canvas canvas, Rect area, XrayCell cell) {
    const float side = real(area.h);
    const float width =
        std::clamp(19 / side, 0.52F, 0.78F);  // A small cell's code needs more of it.
    paint_section_shape(canvas, area, cell, width);
    const auto edge = [&](Direction way) { return area.centre() + Vec::of(way) * (side / 2); };
    if (cell.crash != Direction::none)
        paint_way_out(canvas, edge(cell.crash), 0.22F * side, cell.crash, xray_color::food);

    const bool has_way_out = cell.way_out != Direction::none;
    if (area.h >= least_cell_for_a_code) {
        draw_text(canvas, std::to_string(cell.section.code()), area, 0.68F * width * side,
                  xray_color::paper, Align::centre);
        if (has_way_out)
            paint_way_out(canvas, edge(cell.way_out), 0.15F * side, cell.way_out,
                          xray_color::paper);
    } else if (has_way_out && area.h >= least_cell_for_one_mark) {
        paint_xray_arrow(canvas, area.centre(), 0.7F * side, cell.way_out, xray_color::paper);
    }
    if (area.h >= least_cell_for_all) paint_contents_aside(canvas, area, cell.contents);
}

}  // namespace

void paint_xray_cell(Canvas canvas, Rect area, XrayCell cell) {
    canvas = canvas.within(area);
    paint_ground(canvas, area, cell);
    if (cell.hazard) canvas.fill(area, xray_color::hazard.faded(0.45F));
    if (cell.topic != XrayTopic::none) {
        canvas.fill(area, xray_color::of(cell.topic).faded(0.25F));
        paint_outline(canvas, area, std::max(1, (area.h + 6) / 20), xray_color::of(cell.topic));
    }

    if (cell.contents == pantalla::snake) {
        paint_snake_cell(canvas, area, cell);
    } else if (keeps_its_picture(cell) && area.h >= least_cell_for_all) {
        paint_contents_aside(canvas, area, cell.contents);
    } else if (keeps_its_picture(cell)) {
        paint_contents(canvas, area, cell.contents, xray_color::text);
    } else if (cell.contents >= pantalla::food) {
        paint_apple(canvas, area, cell);
    } else {
        const float strength = cell.contents == pantalla::empty ? 0.33F : 1;
        paint_contents(canvas, area, cell.contents, xray_color::muted.faded(strength));
    }
}

}  // namespace serpiente
