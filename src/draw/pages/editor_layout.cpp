#include "draw/pages/layouts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

constexpr Color alarm = rgb(0xE5303F);
constexpr std::size_t most_remarks_listed = 3;

/// Hatching, which needs no colour to be seen.
void paint_barren(Canvas canvas, const Sketch& sketch, const Grid& grid) {
    const int pitch = std::max(4, grid.cell / 3);
    grid.for_each_cell_in(canvas.clip(), [&](Point cell) {
        if (!sketch.barren[sketch.plan.cell(cell)]) return;
        const Rect area = grid.rect(cell) & canvas.clip();
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Color shade =
                    (x + y) % pitch < pitch / 3 ? white.faded(0.3F) : black.faded(0.35F);
                canvas.at(x, y) = shade.over(canvas.at(x, y));
            }
        }
    });
}

void compose_frame(Composer& c, Rect area, int width, Color color) {
    for (const Rect side : {area.cut_top(width), area.cut_bottom(width), area.cut_left(width),
                            area.cut_right(width)}) {
        c.box(side, 0, color);
    }
}

void compose_badge(Composer& c, std::size_t number, Rect area) {
    c.box(area.grown(c.px(2)), 20, white);
    c.box(area, 20, alarm);
    c.text(std::to_string(number), area, 14, white, Align::centre);
}

/// Each remark is listed under the board, and has its number pinned to the cell concerned.
void compose_remarks(Composer& c, const Page& page, Rect list) {
    const int badge = c.px(18);
    if (page.remarks.size() < most_remarks_listed)
        c.text(page.text, list.cut_top(c.px(25)), 15, c.palette.muted);
    for (std::size_t i = 0; i < page.remarks.size(); ++i) {
        const auto& [at, text] = page.remarks[i];
        if (at) {
            const Rect cell = c.result.grid.rect(*at);
            compose_frame(c, cell.grown(c.px(1)), std::max(1, c.px(3)), alarm);
            compose_badge(c, i + 1,
                          {cell.right() - badge / 4, cell.y - badge * 3 / 4, badge, badge});
        }
        if (i >= most_remarks_listed) continue;
        Rect row = list.cut_top(c.px(25));
        compose_badge(c, i + 1, row.cut_left(badge).centred(badge, badge));
        row.cut_left(c.px(10));
        c.text(text, row, 16, c.palette.text);
    }
}

}  // namespace

void compose_editor(Composer& c, const Page& page, Rect area) {
    area = area.grown(-c.px(16), 0);
    Rect tools = area.cut_left(c.px(170));
    area.cut_left(c.px(18));
    Rect heading = area.cut_top(c.px(52));
    c.text(page.subtitle, heading.cut_right(c.px(300)), 15, c.palette.muted, Align::right);
    c.text(page.title, heading, 26, c.palette.text);

    tools = tools.centred(tools.w, c.px(600));
    for (int i = 0; i < std::ssize(page.items); ++i) {
        if (i == tool_count || i == tool_count + 1) tools.cut_top(c.px(18));
        c.item(page, i, tools.cut_top(c.px(47)).cut_top(c.px(38)));
    }

    const Rect list = area.cut_bottom(c.px(78));
    area.cut_bottom(c.px(6));
    const Rect board = c.sketch(page.sketch, area);
    const Grid grid = c.result.grid;
    c.custom(board,
             [sketch = page.sketch, grid](Canvas canvas) { paint_barren(canvas, *sketch, grid); });

    const auto mirror = static_cast<unsigned>(page.mirror);
    const int line = std::max(1, c.px(2));
    for (const int width : {line + 2, line}) {
        const Color color = width == line ? white.faded(0.8F) : black.faded(0.3F);
        if ((mirror & 1U) != 0) c.box(board.centred(width, board.h), 0, color);
        if ((mirror & 2U) != 0) c.box(board.centred(board.w, width), 0, color);
    }
    compose_remarks(c, page, list);
    compose_frame(c, grid.rect(page.cursor).grown(line + 1), line + 2, black);
    compose_frame(c, grid.rect(page.cursor).grown(line), line, white);
}

}  // namespace serpiente
