#include "app/editor/strokes.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "core/maze.hpp"

namespace serpiente {
namespace {

using Rows = std::vector<std::string>;
using Points = std::vector<Point>;

char& symbol_at(Rows& rows, Point p) {
    return rows[static_cast<std::size_t>(p.y)][static_cast<std::size_t>(p.x)];
}

Points box_cells(Point a, Point b, bool filled) {
    Points cells;
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
        for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
            if (filled || x == a.x || x == b.x || y == a.y || y == b.y) cells.push_back({x, y});
        }
    }
    return cells;
}

Points region_of(const TileGrid& tiles, Point seed) {
    std::vector<bool> seen(tiles.cell_count());
    seen[tiles.cell(seed)] = true;
    Points cells{seed};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Direction side : all_directions) {
            const Point p = cells[i] + offset(side);
            if (!tiles.contains(p) || seen[tiles.cell(p)] ||
                tiles.tile(p).symbol() != tiles.tile(seed).symbol())
                continue;
            seen[tiles.cell(p)] = true;
            cells.push_back(p);
        }
    }
    return cells;
}

/// A drag aims the start. A click turns one that is there, or finds a way that has room.
char start_symbol(const TileGrid& tiles, Point from, Point to) {
    const auto symbol = [](unsigned way) { return Tile::start_symbols[way % 4]; };
    if (const Point drag = to - from; drag != Point{}) {
        if (std::abs(drag.x) >= std::abs(drag.y)) return drag.x > 0 ? '>' : '<';
        return drag.y > 0 ? 'v' : '^';
    }
    if (tiles.tile(from).is_start()) return symbol(ordinal(tiles.tile(from).facing()) + 1);
    for (unsigned way = 1; way <= 4; ++way) {
        const Direction facing = all_directions.at(way % 4);
        const Point neck = tiles.beside(from, !facing);
        const std::array needed{tiles.beside(from, facing), neck, tiles.beside(neck, !facing)};
        if (std::ranges::all_of(needed, [&](Point p) { return tiles.tile(p).is_floor(); }))
            return symbol(way);
    }
    return '>';
}

/// The letter of a portal that awaits its partner, or else the first that is free; counted from 0.
int next_letter(const TileGrid& tiles) {
    std::array<int, Tile::portal_letters> ends{};
    for (Cell cell = 0; cell < tiles.cell_count(); ++cell) {
        const Point p = tiles.point(cell);
        const Tile tile = tiles.tile(p);
        const auto same = [&](Point q) {
            return tiles.contains(q) && tiles.tile(q).symbol() == tile.symbol();
        };
        if ((tile.is_portal() || tile.is_exit()) && !same(p - Point{1, 0}) &&
            !same(p - Point{0, 1})) {
            ++ends.at(static_cast<std::size_t>(tile.letter()));
        }
    }
    const auto rank = [](int count) { return count == 1 ? -1 : count; };
    return static_cast<int>(std::ranges::min_element(ends, {}, rank) - ends.begin());
}

/// The far corner for a portal at `corner` that is the size of the one with this letter, if any.
Point matching_corner(const TileGrid& tiles, Point corner, char letter) {
    for (Cell cell = 0; cell < tiles.cell_count(); ++cell) {
        if (tiles.tile(cell).symbol() != letter) continue;
        const Point twin = tiles.point(cell);
        const Point far = corner + (region_of(tiles, twin).back() - twin);
        return tiles.contains(far) ? far : corner;
    }
    return corner;
}

/// Lengthens or shortens a row, or a list of rows, at its end or just before that.
template <typename Line>
void stretch(Line& line, int length, bool keep_end, const typename Line::value_type& filler) {
    const auto end = line.back();
    if (keep_end) line.pop_back();
    line.resize(static_cast<std::size_t>(std::clamp(length, Maze::min_side, Maze::max_side)),
                filler);
    if (keep_end) line.back() = end;
}

}  // namespace

Points line_cells(Point from, Point to) {
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point way{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    Points cells{from};
    for (Point done; done != span; cells.push_back(from + Point{done.x * way.x, done.y * way.y})) {
        ++((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x ? done.x : done.y);
    }
    return cells;
}

void draw_stroke(const Stroke& stroke, Rows& rows) {
    const TileGrid tiles(rows);
    const Point from = stroke.path.front();
    const Point to = stroke.path.back();
    Points cells{from};
    char symbol = '#';
    switch (stroke.tool) {
        case Tool::pencil:
        case Tool::eraser:
            cells = stroke.path;
            break;
        case Tool::line:
            cells = line_cells(from, to);
            break;
        case Tool::rectangle:
            cells = box_cells(from, to, stroke.erases);
            break;
        case Tool::fill:
            cells = region_of(tiles, from);
            if (tiles.tile(from).symbol() != '.') symbol = '.';
            break;
        case Tool::start:
            symbol = start_symbol(tiles, from, to);
            break;
        case Tool::portal:
            symbol = static_cast<char>('A' + next_letter(tiles));
            cells = box_cells(
                from, from == to && !stroke.erases ? matching_corner(tiles, from, symbol) : to,
                true);
            break;
        case Tool::exit:
            cells = {to};
            symbol = static_cast<char>('a' + next_letter(tiles));
            break;
    }
    if (stroke.erases || stroke.tool == Tool::eraser) symbol = '.';

    const auto mirror = stroke.tool < Tool::start ? static_cast<unsigned>(stroke.mirror) : 0;
    for (const Point p : cells) {
        const int x = (mirror & 1U) != 0 ? tiles.width() - 1 - p.x : p.x;
        const int y = (mirror & 2U) != 0 ? tiles.height() - 1 - p.y : p.y;
        for (const Point copy : {p, Point{x, p.y}, Point{p.x, y}, Point{x, y}})
            symbol_at(rows, copy) = symbol;
    }
}

void resize_grid(Rows& rows, Point size) {
    // A side with a door or a portal in it is still a wall.
    const auto is_wall = [](const auto& side, auto symbol) {
        return 2 * std::ranges::count(side, '#', symbol) > std::ssize(side);
    };
    const bool left = is_wall(rows, [](const std::string& row) { return row.front(); });
    const bool right = is_wall(rows, [](const std::string& row) { return row.back(); });
    const bool top = is_wall(rows.front(), std::identity());
    const bool bottom = is_wall(rows.back(), std::identity());

    std::string new_row(rows.front().size(), '.');
    if (left) new_row.front() = '#';
    if (right) new_row.back() = '#';
    stretch(rows, size.y, bottom, new_row);
    for (std::string& row : rows) {
        const bool walled = (top && &row == &rows.front()) || (bottom && &row == &rows.back());
        stretch(row, size.x, right, walled ? '#' : '.');
    }
}

}  // namespace serpiente
