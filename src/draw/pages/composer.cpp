#include "draw/pages/composer.hpp"

#include <array>

#include "draw/paint/image.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr float line_spacing = 1.4F;
constexpr float smallest_text = 10;

// In points. No desktop window may be made smaller.
constexpr float least_desktop_width = 600;
constexpr float least_desktop_height = 440;

Direction arrow_of(const std::string& text) {
    constexpr std::array arrows{"↑", "→", "↓", "←"};
    for (const Direction direction : all_directions) {
        if (text == arrows.at(ordinal(direction))) return direction;
    }
    return Direction::none;
}

void paint_chevron(const Pen& pen, float width, Color color) {
    pen.line({-0.25F, -0.5F}, {0.25F, 0}, width, color);
    pen.line({-0.25F, 0.5F}, {0.25F, 0}, width, color);
}

/// How many things go in each row, if each takes as many as it can.
std::vector<std::size_t> fill_rows(std::span<const int> widths, int gap, int room) {
    std::vector<std::size_t> rows;
    int left = 0;
    for (const int width : widths) {
        if (rows.empty() || width > left) {
            rows.push_back(0);
            left = room;
        }
        ++rows.back();
        left -= width + gap;
    }
    return rows;
}

}  // namespace

Composer::Composer(Viewport viewport, const Theme& theme)
    : palette(theme.palette), view_(theme.view.get()) {
    const Vec pixels{real(viewport.area.w), real(viewport.area.h)};
    const Vec points = pixels * (1 / viewport.density);
    if (points.x < 0.85F * points.y) shape = Shape::tall;
    if (points.x > 1.5F * points.y && points.y <= least_desktop_height) shape = Shape::low;
    handheld = by_shape(false, points.x < least_desktop_width, viewport.density > 1);

    const auto least = by_shape<Vec>({960, 680}, {410, 700}, {760, 390});  // In units.
    result.unit = std::min(pixels.x / least.x, pixels.y / least.y);
}

int Composer::width_of(std::string_view words, float size) const {
    return rounded(text_width(words, size * result.unit));
}

void Composer::box(Rect area, float radius, Color color) {
    custom(area, [=, pixels = radius * result.unit * palette.roundness](Canvas canvas) {
        canvas.fill_round(area, pixels, color);
    });
}

void Composer::raised(Rect area, float radius, Color color) {
    if (palette.outlined) {
        box(area, radius, palette.text);
        box(area.grown(-std::max(2, px(2))), radius - 2, color);
    } else {
        box(area.moved({0, px(4)}), radius,
            color == palette.accent ? mix(color, black, 0.35F) : palette.shade);
        box(area, radius, color);
    }
}

void Composer::frame(Rect area, int width, Color color) {
    for (const Rect side : {area.cut_top(width), area.cut_bottom(width), area.cut_left(width),
                            area.cut_right(width)}) {
        box(side, 0, color);
    }
}

void Composer::custom(Rect area, std::function<void(Canvas)> paint) {
    result.layers.push_back({area, std::move(paint)});
}

void Composer::line(std::string words, Rect area, float size, Color color, Align align) {
    const float pixels = size * result.unit;
    if (!text_fits(words, pixels, area.w)) result.cut.push_back(words);
    custom(area.grown(px(size)), [=, words = std::move(words)](Canvas canvas) {
        draw_text(canvas, words, area, pixels, color, align);
    });
}

void Composer::text(const std::string& words, Rect area, float size, Color color, Align align) {
    const float smaller = std::min(0.85F * size, real(area.h) / result.unit / 2.4F);
    if (!text_fits(words, size * result.unit, area.w) &&
        smaller >= std::max(0.6F * size, smallest_text)) {
        std::vector<std::string> halves = halve_text(words);
        const int pitch = px(1.12F * smaller);
        Rect lines = area.centred(area.w, static_cast<int>(halves.size()) * pitch);
        for (std::string& half : halves)
            line(std::move(half), lines.cut_top(pitch), smaller, color, align);
    } else {
        line(words, area, size, color, align);
    }
}

void Composer::paragraph(const std::string& words, Rect area, float size, Color color,
                         Align align) {
    if (words.empty()) return;
    const float smallest = 0.7F * size;
    while (size > smallest && paragraph_height(words, area.w, size) > area.h) size -= 1;
    for (std::string& part : wrap_text(words, size * result.unit, area.w)) {
        if (area.h < px(size)) return result.cut.push_back(words);
        line(std::move(part), area.cut_top(px(size * line_spacing)), size, color, align);
    }
}

int Composer::paragraph_height(const std::string& words, int width, float size) const {
    if (words.empty()) return 0;
    return static_cast<int>(wrap_text(words, size * result.unit, width).size()) *
           px(size * line_spacing);
}

void Composer::key_name(const std::string& name, Rect area, float size, Color color, Align align) {
    const Direction direction = arrow_of(name);
    if (direction == Direction::none) return text(name, area, size, color, align);
    if (align == Align::right) area = area.cut_right(px(1.2F * size));
    custom(area, [=, pixels = 0.67F * size * result.unit](Canvas canvas) {
        const Pen pen(canvas, area.centre(), pixels, Vec::of(direction).angle());
        pen.line({-0.55F, 0}, {0.5F, 0}, 0.24F, color);
        paint_chevron(pen.at({0.32F, 0}), 0.24F, color);
    });
}

void Composer::chevron(Direction direction, Rect area, float size, Color color) {
    custom(area, [=, pixels = size * result.unit](Canvas canvas) {
        paint_chevron(Pen(canvas, area.centre(), pixels, Vec::of(direction).angle()), 0.26F, color);
    });
}

void Composer::icon(Icon icon, Rect area) {
    custom(area.grown(area.h / 2),
           [=, view = view_](Canvas canvas) { view->paint_icon(canvas, area, icon); });
}

void Composer::swatch(int snake, Rect area) {
    custom(area.grown(area.h / 2),
           [=, view = view_](Canvas canvas) { view->paint_swatch(canvas, area, snake); });
}

void Composer::star(Vec centre, float size, Color color, float angle) {
    const float pixels = size * result.unit;
    custom(Rect::around(centre, pixels), [=](Canvas canvas) {
        Pen(canvas, centre, pixels, angle).star({0, 0.03F}, 5, 0.5F, 0.25F, color);
    });
}

void Composer::lit_star(Vec centre, float size, Color ink, float angle) {
    if (palette.outlined) return star(centre, size, ink, angle);
    const float pixels = size * result.unit;
    star(centre, 1.3F * size, mix(palette.shade, black, 0.5F), angle);
    custom(Rect::around(centre, pixels),
           [=](Canvas canvas) { paint_star(Pen(canvas, centre, 0.92F * pixels, angle)); });
}

int Composer::cell_for(Point size, Rect area) const {
    return view_->choose_cell(
        std::clamp(std::min(area.w / size.x, area.h / size.y), 1, std::max(1, px(96))));
}

Rect Composer::board(const Plan& plan, Rect area) {
    const Point size = plan.size();
    const int cell = cell_for(size, area);
    const Rect place = area.centred(size.x * cell, size.y * cell);
    result.shows_scene = true;
    result.grid = {place.corner(), size, cell};

    // Where the floor is the colour of the background, an open edge needs a line to be seen.
    const int thickness = std::max(1, px(2));
    if (palette.outlined) frame(place.grown(2 * thickness), thickness, palette.text.faded(0.6F));
    return place;
}

Rect Composer::thumbnail(const Plan& plan, Rect area) {
    const Point size = plan.size();
    const float scale = std::min(real(area.w) / real(size.x), real(area.h) / real(size.y));
    const Rect place = area.centred(std::max(1, rounded(scale * real(size.x))),
                                    std::max(1, rounded(scale * real(size.y))));
    // Cells are whole pixels, so it is painted too large and then made smaller.
    custom(place,
           [&plan, place, grid = Grid{{}, size, rounded(scale) + 1}, view = view_](Canvas canvas) {
               Image image(grid.area().w, grid.area().h);
               view->paint_plan(image.canvas(), plan, grid);
               canvas.draw(image.resized(place.w, place.h), place.corner());
           });
    return place;
}

Rect Composer::sketch(const std::shared_ptr<const Sketch>& sketch, Rect area) {
    const Rect place = board(sketch->plan, area);
    result.shows_scene = false;
    custom(place, [sketch, grid = result.grid, view = view_](Canvas canvas) {
        view->paint_plan(canvas, sketch->plan, grid);
    });
    return place;
}

std::vector<Rect> divide(Rect area, int count, int columns, int gap) {
    if (count == 0) return {};
    const int rows = (count + columns - 1) / columns;
    const Point pitch{(area.w + gap) / columns, (area.h + gap) / rows};
    std::vector<Rect> parts;
    parts.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        const int in_row = std::min(columns, count - i / columns * columns);
        const int left = area.centred(in_row * pitch.x - gap, 0).x;
        parts.push_back({left + i % columns * pitch.x, area.y + i / columns * pitch.y,
                         pitch.x - gap, pitch.y - gap});
    }
    return parts;
}

std::vector<Rect> flow(std::span<const int> widths, int height, Point gap, Rect area) {
    const std::size_t fewest = fill_rows(widths, gap.x, area.w).size();
    int room = area.w;
    while (room > 8 && fill_rows(widths, gap.x, room - 8).size() == fewest) room -= 8;

    std::vector<Rect> places;
    for (const std::size_t count : fill_rows(widths, gap.x, room)) {
        const auto these = widths.subspan(places.size(), count);
        int total = -gap.x;
        for (const int width : these) total += std::min(width, area.w) + gap.x;
        Rect row = area.cut_top(height).centred(total, height);
        area.cut_top(gap.y);
        for (const int width : these) {
            places.push_back(row.cut_left(std::min(width, area.w)));
            row.cut_left(gap.x);
        }
    }
    return places;
}

int height_of(std::span<const Rect> places) {
    return places.empty() ? 0 : places.back().bottom() - places.front().y;
}

}  // namespace serpiente
