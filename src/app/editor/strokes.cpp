#include "app/editor/strokes.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/maze.hpp"

namespace serpiente {
namespace {

using Rows = std::vector<std::string>;
using Points = std::vector<Point>;

char& symbol_at(Rows& rows, Point p) {
    return rows[static_cast<std::size_t>(p.y)][static_cast<std::size_t>(p.x)];
}

/// Cells that share sides and not just corners, so that the wall has no gap to look through.
void add_line(Point from, Point to, Points& cells) {
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point way{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    cells.push_back(from);
    for (Point done; done != span; cells.push_back(from + Point{done.x * way.x, done.y * way.y})) {
        ++((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x ? done.x : done.y);
    }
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

Points region_of(const Plan& plan, Point seed) {
    std::vector<bool> seen(plan.cell_count());
    seen[plan.cell(seed)] = true;
    Points cells{seed};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Direction side : all_directions) {
            const Point p = cells[i] + offset(side);
            if (!plan.contains(p) || seen[plan.cell(p)] ||
                plan.tile(p).symbol() != plan.tile(seed).symbol())
                continue;
            seen[plan.cell(p)] = true;
            cells.push_back(p);
        }
    }
    return cells;
}

/// A drag aims the start. A click turns one that is there, or finds a way that has room.
char start_symbol(const Plan& plan, Point from, Point to) {
    const auto symbol = [](unsigned way) { return Tile::start_symbols[way % 4]; };
    if (const Point drag = to - from; drag != Point{}) {
        if (std::abs(drag.x) >= std::abs(drag.y)) return drag.x > 0 ? '>' : '<';
        return drag.y > 0 ? 'v' : '^';
    }
    if (plan.tile(from).is_start()) return symbol(ordinal(plan.tile(from).facing()) + 1);
    for (unsigned way = 1; way <= 4; ++way) {
        const Direction facing = all_directions.at(way % 4);
        const Point neck = plan.beside(from, !facing);
        const std::array needed{plan.beside(from, facing), neck, plan.beside(neck, !facing)};
        if (std::ranges::all_of(needed, [&](Point p) { return plan.tile(p).is_floor(); }))
            return symbol(way);
    }
    return '>';
}

/// The letter of a portal that awaits its partner, or else the first that is free; counted from 0.
int next_letter(const Plan& plan) {
    std::array<int, Tile::portal_letters> ends{};
    for (Cell cell = 0; cell < plan.cell_count(); ++cell) {
        const Point p = plan.point(cell);
        const Tile tile = plan.tile(p);
        const auto same = [&](Point q) {
            return plan.contains(q) && plan.tile(q).symbol() == tile.symbol();
        };
        if ((tile.is_portal() || tile.is_exit()) && !same(p - Point{1, 0}) &&
            !same(p - Point{0, 1})) {
            ++ends.at(static_cast<std::size_t>(tile.letter()));
        }
    }
    const auto* found = std::ranges::find(ends, 1);
    if (found == ends.end()) found = std::ranges::min_element(ends);
    return static_cast<int>(found - ends.begin());
}

}  // namespace

void draw_stroke(const Stroke& stroke, Rows& rows) {
    const Plan plan(rows);
    const Point from = stroke.path.front();
    const Point to = stroke.path.back();
    Points cells{from};
    char symbol = '#';
    switch (stroke.tool) {
        case Tool::pencil:
        case Tool::eraser:
            for (const Point p : stroke.path) add_line(cells.back(), p, cells);
            break;
        case Tool::line:
            add_line(from, to, cells);
            break;
        case Tool::rectangle:
            cells = box_cells(from, to, stroke.erases);
            break;
        case Tool::fill:
            cells = region_of(plan, from);
            if (plan.tile(from).symbol() != '.') symbol = '.';
            break;
        case Tool::start:
            symbol = start_symbol(plan, from, to);
            break;
        case Tool::portal:
            cells = box_cells(from, to, true);
            symbol = static_cast<char>('A' + next_letter(plan));
            break;
        case Tool::exit:
            cells = {to};
            symbol = static_cast<char>('a' + next_letter(plan));
            break;
    }
    if (stroke.erases || stroke.tool == Tool::eraser) symbol = '.';

    const auto mirror = stroke.tool < Tool::start ? static_cast<unsigned>(stroke.mirror) : 0;
    for (const Point p : cells) {
        const int x = (mirror & 1U) != 0 ? plan.width() - 1 - p.x : p.x;
        const int y = (mirror & 2U) != 0 ? plan.height() - 1 - p.y : p.y;
        for (const Point copy : {p, Point{x, p.y}, Point{p.x, y}, Point{x, y}})
            symbol_at(rows, copy) = symbol;
    }
}

void resize_grid(Rows& rows, Point size) {
    const auto width = static_cast<std::size_t>(std::clamp(size.x, Maze::min_side, Maze::max_side));
    const auto height =
        static_cast<std::size_t>(std::clamp(size.y, Maze::min_side, Maze::max_side));
    const auto is_solid = [](const std::string& row) {
        return row.find_first_not_of('#') == std::string::npos;
    };
    const auto every_row = [&](auto test) { return std::ranges::all_of(rows, test); };
    const bool left = every_row([](const std::string& row) { return row.starts_with('#'); });
    const bool right = every_row([](const std::string& row) { return row.ends_with('#'); });
    const bool top = is_solid(rows.front());
    const bool bottom = is_solid(rows.back());

    if (bottom) rows.pop_back();
    for (std::string& row : rows) {
        if (right) row.pop_back();
    }
    rows.resize(height);
    for (std::string& row : rows) {
        row.resize(width, '.');
        if (left) row.front() = '#';
        if (right) row.back() = '#';
    }
    if (top) rows.front().assign(width, '#');
    if (bottom) rows.back().assign(width, '#');
}

}  // namespace serpiente
