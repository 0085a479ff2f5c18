#include "terminal/board.hpp"

namespace serpiente::terminal {
namespace {

Color lawn_at(const Palette& palette, const CellView& view, Point cell) {
    if (view.on_hazard) return palette.twists.hazard;
    return (cell.x + cell.y) % 2 == 0 ? palette.lawn : palette.other_lawn;
}

/// Draws a board of this many `cells`, each of them `scale` dots wide and high.
void draw_in_dots(Surface& surface, Point corner, int scale, Point cells,
                  std::span<const CellView> views) {
    assert(scale > 0 && std::ssize(views) == std::ptrdiff_t{cells.x} * cells.y);
    const Palette single = scale == 1 ? for_single_dots(surface.palette) : surface.palette;
    draw_dots(surface, corner, {cells.x * scale, cells.y * scale}, [&](Point dot) {
        const Point cell{dot.x / scale, dot.y / scale};
        const int place = cell.y * cells.x + cell.x;
        const CellView& view = views[static_cast<std::size_t>(place)];
        if (scale == 1) return only_dot(single, view, !surface.abilities.has_dots());
        const Color color =
            cell_dot(surface.palette, view, {dot.x % scale, dot.y % scale}, scale - 1);
        return color == same_color ? lawn_at(surface.palette, view, cell) : color;
    });
}

bool starts_portal(const CellView& view) {
    return (view.kind == CellView::Kind::portal || view.kind == CellView::Kind::exit) &&
           is_visible(view.lighting) && !view.joined(Direction::up) &&
           !view.joined(Direction::left);
}

/// Dots cannot spell, so each portal and exit has its letter written on it. Where it is a single
/// dot, the letter goes beside it, in a character that would show only floor.
void label_portals(Surface& surface, Point corner, int scale, const TileGrid& tiles,
                   std::span<const CellView> views) {
    const auto is_bare = [&](Point p) {
        return tiles.contains(p) && views[tiles.cell(p)].kind == CellView::Kind::floor;
    };
    for (Cell cell = 0; cell < views.size(); ++cell) {
        if (!starts_portal(views[cell])) continue;
        const Point p = tiles.point(cell);
        auto [sign, letter] = cell_glyphs(surface, views[cell], surface.palette.lawn);
        if (scale > 1) {
            const Point middle =
                corner + Point{p.x * scale + scale / 2, ((2 * p.y + 1) * scale - 1) / 4};
            sign.ink.reverse = letter.ink.reverse = true;
            surface.put(middle - Point{1, 0}, sign);
            surface.put(middle, letter);
            continue;
        }
        letter.ink.reverse = false;
        for (const int aside : {-1, 1, 2, -2, 3}) {
            const Point upper{p.x + aside, p.y - p.y % 2};
            if (!is_bare(upper) || !is_bare(upper + Point{0, 1})) continue;
            surface.put(corner + Point{upper.x, upper.y / 2}, letter);
            break;
        }
    }
}

}  // namespace

void draw_dots(Surface& surface, Point corner, Point size,
               const std::function<Color(Point)>& color_at) {
    for (int y = 0; y < size.y; y += 2) {
        for (int x = 0; x < size.x; ++x) {
            const Color upper = color_at({x, y});
            const Color lower = y + 1 < size.y ? color_at({x, y + 1}) : same_color;
            Glyph glyph{U'▄', {lower, upper}};
            if (lower == same_color) {
                glyph = {upper == same_color ? U' ' : U'▀', {std::max(upper, default_color)}};
            } else if (upper != same_color && !surface.abilities.has_dots()) {
                glyph = {U'█', {upper}};
            } else if (upper == lower) {
                glyph.character = U' ';  // A background has no seams, whatever the font.
            }
            surface.put(corner + Point{x, y / 2}, glyph);
        }
    }
}

void draw_board(Surface& surface, Point corner, int scale, const TileGrid& tiles,
                const Scene& scene) {
    const std::vector<CellView> views = describe_cells(tiles, scene);
    if (scale != 2) {
        draw_in_dots(surface, corner, scale, tiles.size(), views);
        return label_portals(surface, corner, scale, tiles, views);
    }

    for (Cell cell = 0; cell < views.size(); ++cell) {
        const Point p = tiles.point(cell);
        const auto [left, right] =
            cell_glyphs(surface, views[cell], lawn_at(surface.palette, views[cell], p));
        surface.put(corner + Point{2 * p.x, p.y}, left);
        surface.put(corner + Point{2 * p.x + 1, p.y}, right);
    }
}

int draw_preview(Surface& surface, Area room, const TileGrid& tiles, const Scene& scene) {
    if (room.w <= 0 || room.h <= 0) return 0;
    const Point full = tiles.size();
    if (2 * full.x <= room.w && full.y <= room.h) {
        draw_board(surface, {room.x + room.w / 2 - full.x, room.y}, 2, tiles, scene);
        return full.y;
    }

    // Where several cells must share a dot, it shows the most important of them.
    const int width = std::max(1, std::min({full.x, room.w, 2 * room.h * full.x / full.y}));
    const Point size{width, std::clamp(full.y * width / full.x, 1, 2 * room.h)};
    std::vector<CellView> shrunk(static_cast<std::size_t>(size.x * size.y));
    for (Cell cell = 0; const CellView& view : describe_cells(tiles, scene)) {
        const Point p = tiles.point(cell++);
        const int place = p.y * size.y / full.y * size.x + p.x * size.x / full.x;
        CellView& shared = shrunk[static_cast<std::size_t>(place)];
        if (std::pair(view.kind, view.item.kind) > std::pair(shared.kind, shared.item.kind))
            shared = view;
    }
    draw_in_dots(surface, {room.x + (room.w - size.x) / 2, room.y}, 1, size, shrunk);
    return size_at(size, 1).y;
}

}  // namespace serpiente::terminal
