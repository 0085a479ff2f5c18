#include "draw/pages/layout_builder.hpp"

#include <array>

#include "app/text/phrases.hpp"
#include "draw/paint/image.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr float line_spacing = 1.4F;
constexpr float smallest_text = 10;

void paint_chevron(const Pen& pen, float width, Color color) {
    pen.line({-0.25F, -0.5F}, {0.25F, 0}, width, color);
    pen.line({-0.25F, 0.5F}, {0.25F, 0}, width, color);
}

}  // namespace

LayoutBuilder::LayoutBuilder(const Page& of_page, const Scene& of_scene, Viewport viewport,
                             const Theme& theme)
    : page(of_page),
      scene(of_scene),
      palette(theme.palette),
      shape(shape_of(viewport)),
      handheld(is_handheld(of_page, viewport)),
      density_(viewport.density),
      view_(theme.view.get()),
      illustrations_(theme.illustrations.get()) {
    const Vec pixels{real(viewport.area.w), real(viewport.area.h)};
    const auto least = by_shape<Vec>({960, 680}, {410, 700}, {760, 390});  // In units.
    layout.unit = std::min(pixels.x / least.x, pixels.y / least.y);
    layout.item_places.resize(page.items.size());
}

void LayoutBuilder::hotspot(Rect area, Target target) {
    layout.hotspots.push_back({area, target});
    if (target.part == Target::Part::item) place_item(target.item, area);
}

void LayoutBuilder::clipped(Rect area, const std::function<void()>& add) {
    const std::size_t layers = layout.layers.size();
    const std::size_t hotspots = layout.hotspots.size();
    add();
    for (auto& added : std::span(layout.layers).subspan(layers)) added.bounds = added.bounds & area;
    for (auto& added : std::span(layout.hotspots).subspan(hotspots)) added.area = added.area & area;
}

void LayoutBuilder::place_item(int index, Rect area) {
    layout.item_places.at(static_cast<std::size_t>(index)) = {area.corner(), {area.w, area.h}};
}

int LayoutBuilder::width_of(std::string_view words, float size) const {
    return rounded(text_width(words, size * layout.unit));
}

void LayoutBuilder::box(Rect area, float radius, Color color) {
    layer(area, [=, pixels = radius * layout.unit * palette.roundness](Canvas canvas) {
        canvas.fill_round(area, pixels, color);
    });
}

void LayoutBuilder::raised_box(Rect area, float radius, Color color) {
    if (palette.outlined) {
        box(area, radius, palette.text);
        box(area.grown(-std::max(2, px(2))), radius - 2, color);
    } else {
        box(area.moved({0, px(4)}), radius,
            color == palette.accent ? mix(color, black, 0.35F) : palette.shade);
        box(area, radius, color);
    }
}

void LayoutBuilder::frame(Rect area, int width, Color color) {
    for (const Rect side : {area.cut_top(width), area.cut_bottom(width), area.cut_left(width),
                            area.cut_right(width)}) {
        box(side, 0, color);
    }
}

void LayoutBuilder::line(std::string words, Rect area, float size, Color color, Align align) {
    const float pixels = size * layout.unit;
    if (!text_fits(words, pixels, area.w)) layout.clipped_texts.push_back(words);
    layer(area.grown(px(size)), [=, words = std::move(words)](Canvas canvas) {
        draw_text(canvas, words, area, pixels, color, align);
    });
}

void LayoutBuilder::text(const std::string& words, Rect area, float size, Color color,
                         Align align) {
    const float smaller = std::min(0.85F * size, real(area.h) / layout.unit / 2.4F);
    const bool legible = smaller >= std::max(0.6F * size, smallest_text);
    if (!legible || text_fits(words, size * layout.unit, area.w))
        return line(words, area, size, color, align);
    const std::vector<std::string> halves = halve_text(words);
    const int pitch = px(1.12F * smaller);
    area = area.centred(area.w, static_cast<int>(halves.size()) * pitch);
    for (const std::string& half : halves) line(half, area.cut_top(pitch), smaller, color, align);
}

void LayoutBuilder::paragraph(const std::string& words, Rect area, float size, Color color,
                              Align align) {
    if (words.empty()) return;
    const float smallest = 0.7F * size;
    while (size > smallest && paragraph_size(words, area.w, size).y > area.h) size -= 1;
    for (std::string& part : wrap_text(words, size * layout.unit, area.w)) {
        if (area.h < px(size)) return layout.clipped_texts.push_back(words);
        line(std::move(part), area.cut_top(px(size * line_spacing)), size, color, align);
    }
}

Point LayoutBuilder::paragraph_size(const std::string& words, int width, float size) const {
    Point total;
    if (words.empty()) return total;
    for (const std::string& part : wrap_text(words, size * layout.unit, width))
        total = {std::max(total.x, width_of(part, size)), total.y + px(size * line_spacing)};
    return total;
}

void LayoutBuilder::key_name(const std::string& name, Rect area, float size, Color color,
                             Align align) {
    const auto arrow = std::ranges::find(all_directions, name, arrow_text);
    if (arrow == all_directions.end()) return text(name, area, size, color, align);
    if (align == Align::right) area = area.cut_right(px(1.2F * size));
    layer(area, [=, pixels = 0.67F * size * layout.unit](Canvas canvas) {
        const Pen pen(canvas, area.centre(), pixels, Vec::of(*arrow).angle());
        pen.line({-0.55F, 0}, {0.5F, 0}, 0.24F, color);
        paint_chevron(pen.at({0.32F, 0}), 0.24F, color);
    });
}

void LayoutBuilder::chevron(Direction direction, Rect area, float size, Color color) {
    layer(area, [=, pixels = size * layout.unit](Canvas canvas) {
        paint_chevron(Pen(canvas, area.centre(), pixels, Vec::of(direction).angle()), 0.26F, color);
    });
}

void LayoutBuilder::icon(Icon icon, Rect area) {
    layer(area.grown(area.h / 2),
          [=, view = view_](Canvas canvas) { view->paint_icon(canvas, area, icon); });
}

void LayoutBuilder::twist_icon(TwistId twist, Rect area) {
    layer(area.grown(area.h / 2),
          [=, view = view_](Canvas canvas) { view->paint_twist_icon(canvas, area, twist); });
}

void LayoutBuilder::swatch(SnakeId snake, Rect area) {
    layer(area.grown(area.h / 2),
          [=, view = view_](Canvas canvas) { view->paint_swatch(canvas, area, snake); });
}

void LayoutBuilder::swatch(SnakeStyle style, Rect area) {
    const int length = std::max(area.w, 2 * area.h);
    const Rect whole{area.right() - length, area.y, length, area.h};
    layer(area,
          [=, view = view_](Canvas canvas) { view->paint_style_swatch(canvas, whole, style); });
}

void LayoutBuilder::fruit(Fruit kind, Rect area) {
    layer(area.grown(area.h / 2),
          [=, view = view_](Canvas canvas) { view->paint_fruit(canvas, area, kind); });
}

void LayoutBuilder::illustration(MenuPicture picture, int day, Rect area) {
    layer(area, [=, kept = illustrations_, colors = palette](Canvas canvas) {
        kept->paint(canvas, area, picture, day, colors);
    });
}

void LayoutBuilder::star(Vec centre, float size, Color color, float angle) {
    const float pixels = size * layout.unit;
    layer(Rect::around(centre, pixels), [=](Canvas canvas) {
        Pen(canvas, centre, pixels, angle).star({0, 0.03F}, 5, 0.5F, 0.25F, color);
    });
}

void LayoutBuilder::lit_star(Vec centre, float size, Color ink, float angle) {
    if (palette.outlined) return star(centre, size, ink, angle);
    const float pixels = size * layout.unit;
    star(centre, 1.3F * size, mix(palette.shade, black, 0.5F), angle);
    layer(Rect::around(centre, pixels),
          [=](Canvas canvas) { paint_star(Pen(canvas, centre, 0.92F * pixels, angle)); });
}

/// On a dense screen, sprites look sharp at any size, so the theme has no say.
int LayoutBuilder::cell_for(Point size, Rect area) const {
    const int cell = std::clamp(std::min(area.w / size.x, area.h / size.y), 1, std::max(1, px(96)));
    return handheld && density_ >= 2 ? cell : view_->choose_cell(cell);
}

Grid LayoutBuilder::fit_grid(Point size, Rect area) const {
    const int cell = cell_for(size, area);
    return {area.centred(size.x * cell, size.y * cell).corner(), size, cell};
}

Rect LayoutBuilder::board(const TileGrid& tiles, Rect area) {
    return board(fit_grid(tiles.size(), area), area);
}

Rect LayoutBuilder::board(const Grid& grid, Rect area) {
    const Rect place = grid.cropped ? grid.area() & area : grid.area();
    layout.shows_scene = true;
    layout.grid = grid;
    layout.board = place;

    // Where the floor is the colour of the background, an open edge needs a line to be seen.
    const int thickness = std::max(1, px(2));
    if (palette.outlined) frame(place.grown(2 * thickness), thickness, palette.text.faded(0.6F));
    return place;
}

Rect LayoutBuilder::thumbnail(const TileGrid& tiles, Landscape landscape, Rect area) {
    const Point size = tiles.size();
    const float scale = std::min(real(area.w) / real(size.x), real(area.h) / real(size.y));
    const Rect place = area.centred(std::max(1, rounded(scale * real(size.x))),
                                    std::max(1, rounded(scale * real(size.y))));
    // Cells are whole pixels, so it is painted too large and then made smaller.
    const Grid grid{{}, size, rounded(scale) + 1};
    layer(place, [&tiles, landscape, place, grid, view = view_](Canvas canvas) {
        Image image(grid.area().w, grid.area().h);
        view->paint_tiles(image.canvas(), tiles, grid, landscape);
        canvas.draw(image.resized(place.w, place.h), place.corner());
    });
    return place;
}

Rect LayoutBuilder::sketch(const std::shared_ptr<const Sketch>& sketch, Rect area,
                           SketchZoom* zoom) {
    constexpr int largest_zoomed_cell = 56;  // In units.
    const Grid fitted = fit_grid(sketch->tiles.size(), area);
    const int largest = std::min(px(largest_zoomed_cell),
                                 Grid::most_pixels / std::max(fitted.size.x, fitted.size.y));
    const Rect place = board(zoom != nullptr ? zoom->apply(fitted, area, largest) : fitted, area);
    layout.shows_scene = false;
    layer(place, [sketch, grid = layout.grid, view = view_](Canvas canvas) {
        view->paint_tiles(canvas, sketch->tiles, grid, Landscape::garden);
    });
    return place;
}

}  // namespace serpiente
