#include "draw/pages/layouts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

constexpr Color alarm = rgb(0xE5303F);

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

void compose_badge(Composer& c, std::size_t number, Rect area) {
    c.box(area.grown(c.px(2)), 20, white);
    c.box(area, 20, alarm);
    c.text(std::to_string(number), area, 14, white, Align::centre);
}

/// Each remark is listed under the middle of the board, and has its number pinned to its cell.
void compose_remarks(Composer& c, const Page& page, Rect list) {
    const int badge = c.px(18);
    const int pitch = c.px(c.by_shape(25.F, 36.F, 22.F));
    const auto most_listed = static_cast<std::size_t>(list.h / pitch);
    const float size = c.by_shape(16.F, 15.F, 15.F);
    for (std::size_t i = 0; i < page.remarks.size(); ++i) {
        const auto& [at, text] = page.remarks[i];
        if (at) {
            const Rect cell = c.result.grid.rect(*at);
            c.frame(cell.grown(c.px(1)), std::max(1, c.px(3)), alarm);
            compose_badge(c, i + 1,
                          {cell.right() - badge / 4, cell.y - badge * 3 / 4, badge, badge});
        }
        if (i >= most_listed) continue;
        const int width = std::min(list.w, badge + c.px(10) + c.width_of(text, size));
        Rect row = list.cut_top(pitch).centred(width, pitch);
        compose_badge(c, i + 1, row.cut_left(badge).centred(badge, badge));
        row.cut_left(c.px(10));
        c.text(text, row, size, c.palette.text);
    }
    if (list.h >= c.paragraph_height(page.text, list.w, 13))
        c.paragraph(page.text, list, 15, c.palette.muted, Align::centre);
}

/// Takes the tools' part off `area`: a column on a desktop, and a block of larger ones on a phone.
void compose_tools(Composer& c, const Page& page, Rect& area) {
    const int count = static_cast<int>(page.items.size());
    if (c.shape == Shape::wide) {
        Rect tools = area.cut_left(c.px(188)).cut_left(c.px(170));
        tools = tools.centred(tools.w, c.px(600));
        for (int i = 0; i < count; ++i) {
            if (i == tool_count || i == tool_count + 1) tools.cut_top(c.px(18));
            compose_item(c, page, i, tools.cut_top(c.px(47)).cut_top(c.px(38)));
        }
        return;
    }
    const bool tall = c.shape == Shape::tall;
    const Rect tools = tall ? area.cut_bottom(c.px(54 * std::ceil(real(count) / 4) - 8))
                            : area.cut_left(c.px(232)).cut_left(c.px(216)).grown(0, -c.px(4));
    for (int i = 0; const Rect place : divide(tools, count, tall ? 4 : 2, c.px(8)))
        compose_item(c, page, i++, place);
}

}  // namespace

void compose_editor(Composer& c, const Page& page, Rect area) {
    compose_tools(c, page, area);
    Rect heading = area.cut_top(c.px(54));
    if (c.shape == Shape::wide) {
        c.text(page.subtitle, heading.cut_right(c.px(300)), 15, c.palette.muted, Align::right);
    } else {
        if (c.shape == Shape::low) heading.w -= c.px(220);  // The hints are there.
        heading.cut_bottom(c.px(4));
        c.text(page.subtitle, heading.cut_bottom(c.px(18)), 14, c.palette.muted);
    }
    c.text(page.title, heading, 26, c.palette.text);

    Rect list = area.cut_bottom(c.px(c.by_shape(78.F, 116.F, 46.F)));
    area.cut_bottom(c.px(6));
    const Rect board = c.sketch(page.sketch, area);
    list.y = board.bottom() + c.px(8);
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
    c.frame(grid.rect(page.cursor).grown(line + 1), line + 2, black);
    c.frame(grid.rect(page.cursor).grown(line), line, white);
}

}  // namespace serpiente
