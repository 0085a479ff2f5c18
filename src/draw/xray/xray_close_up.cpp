#include "draw/xray/xray_close_up.hpp"

#include "app/text/translation.hpp"
#include "draw/grid.hpp"
#include "draw/paint/font.hpp"
#include "draw/xray/xray_cell.hpp"
#include "draw/xray/xray_marks.hpp"

namespace serpiente {
namespace {

constexpr int close_up_rows = 5;
constexpr int close_up_rim = 2;

/// In the top left corner of `area`.
void paint_close_up_title(Canvas canvas, Rect area, const std::string& title, int height) {
    const float size = 0.72F * real(height);
    const Rect tab{area.x, area.y, rounded(text_width(title, size)) + height, height};
    canvas.fill(tab, xray_color::line);
    draw_text(canvas, title, tab, size, xray_color::text, Align::centre);
}

/// As many whole cells as fit in `area`, with `middle` as near their middle as the maze allows.
void paint_cells_round(Canvas canvas, Rect area, const Maze& maze, Point middle,
                       std::span<const XrayCell> cells, int cell_size, const std::string& title) {
    const Rect inside = area.grown(-close_up_rim);
    const Point shown{std::clamp(inside.w / cell_size, 1, maze.width()),
                      std::clamp(inside.h / cell_size, 1, maze.height())};
    const Point first{std::clamp(middle.x - shown.x / 2, 0, maze.width() - shown.x),
                      std::clamp(middle.y - shown.y / 2, 0, maze.height() - shown.y)};
    const Grid grid{area.centred(shown.x * cell_size, shown.y * cell_size).corner(), shown,
                    cell_size};

    canvas = canvas.within(area);
    canvas.fill_round(grid.area().grown(close_up_rim), close_up_rim, xray_color::line);
    grid.for_each_cell_in(canvas.clip(), [&](Point p) {
        paint_xray_cell(canvas, grid.rect(p), cells[maze.cell(first + p)]);
    });
    paint_close_up_title(canvas, grid.area(), title, cell_size * 2 / 3);
}

}  // namespace

void paint_xray_close_up(Canvas canvas, Rect area, const Game& game,
                         std::span<const XrayCell> cells, int least_cell) {
    if (!area.touches(canvas.clip())) return;
    const Maze& maze = game.maze();
    const Snake& snake = game.snake(first_snake);
    const int cell = std::max({1, least_cell, (area.h - 2 * close_up_rim) / close_up_rows});
    if (area.w >= 2 * (close_up_rows + 1) * cell) {
        paint_cells_round(canvas, area.cut_left(area.w / 2).grown(-cell / 8, 0), maze,
                          maze.point(snake.tail), cells, cell, tr("Tail"));
        area = area.grown(-cell / 8, 0);
    }
    // The middle is one cell behind the head, to take in more of the snake.
    paint_cells_round(canvas, area, maze, maze.point(snake.head) + offset(!snake.heading), cells,
                      cell, tr("Head"));
}

}  // namespace serpiente
