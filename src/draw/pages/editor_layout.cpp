// The maze editor: its tools, the sketch, and the remarks on it.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr Color alarm = rgb(0xE5303F);
constexpr float badge_size = 18;

/// Marks the cells where food can never appear, with hatching, which needs no colour to be seen.
void paint_hatching(Canvas canvas, const Sketch& sketch, const Grid& grid) {
    const int pitch = std::max(4, grid.cell / 3);
    grid.for_each_cell_in(canvas.clip(), [&](Point cell) {
        if (!sketch.no_food_cells[sketch.tiles.cell(cell)]) return;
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

void add_badge(LayoutBuilder& ui, int number, Rect area) {
    ui.box(area.grown(ui.px(2)), 20, white);
    ui.box(area, 20, alarm);
    ui.text(std::to_string(number), area, 14, white, Align::centre);
}

/// What lies over the sketch: the mirror's lines, each remark's number, and the cursor.
void add_marks(LayoutBuilder& ui, const EditorBody& editor) {
    const Grid& grid = ui.layout.grid;
    const Rect whole = grid.area();
    const auto mirror = static_cast<unsigned>(editor.mirror);
    const int line = std::max(1, ui.px(2));
    for (const int width : {line + 2, line}) {
        const Color color = width == line ? white.faded(0.8F) : black.faded(0.3F);
        if ((mirror & 1U) != 0) ui.box(whole.centred(width, whole.h), 0, color);
        if ((mirror & 2U) != 0) ui.box(whole.centred(whole.w, width), 0, color);
    }
    const int badge = ui.px(badge_size);
    for (int number = 0; const Remark& remark : editor.remarks) {
        ++number;
        if (!remark.at) continue;
        const Rect cell = grid.rect(*remark.at);
        ui.frame(cell.grown(ui.px(1)), std::max(1, ui.px(3)), alarm);
        add_badge(ui, number, {cell.right() - badge / 4, cell.y - badge * 3 / 4, badge, badge});
    }
    ui.frame(grid.rect(editor.cursor).grown(line + 1), line + 2, black);
    ui.frame(grid.rect(editor.cursor).grown(line), line, white);
}

/// The remarks are listed under the middle of the board.
void add_remarks(LayoutBuilder& ui, const EditorBody& editor, Rect list) {
    const int badge = ui.px(badge_size);
    const int pitch = ui.px(ui.by_shape(25.F, 36.F, 22.F));
    const float size = ui.by_shape(16.F, 15.F, 15.F);
    for (int number = 0; const Remark& remark : editor.remarks) {
        ++number;
        if (list.h < pitch) continue;
        const int width = std::min(list.w, badge + ui.px(10) + ui.width_of(remark.text, size));
        Rect row = list.cut_top(pitch).centred(width, pitch);
        add_badge(ui, number, row.cut_left(badge).centred(badge, badge));
        row.cut_left(ui.px(10));
        ui.text(remark.text, row, size, ui.palette.text);
    }
    if (list.h >= ui.paragraph_size(editor.tip, list.w, 13).y)
        ui.paragraph(editor.tip, list, 15, ui.palette.muted, Align::centre);
}

/// Takes the tools' part off `area`: a column on a desktop, and a block of larger ones on a phone.
void add_tools(LayoutBuilder& ui, Rect& area) {
    const int count = static_cast<int>(ui.page.items.size());
    if (ui.shape == Shape::wide) {
        Rect tools = area.cut_left(ui.px(188)).cut_left(ui.px(170));
        tools = tools.centred(tools.w, ui.px(600));
        for (int i = 0; i < count; ++i) {
            if (i == tool_count || i == tool_count + 1) tools.cut_top(ui.px(18));
            add_item(ui, i, tools.cut_top(ui.px(47)).cut_top(ui.px(38)));
        }
        return;
    }
    const bool tall = ui.shape == Shape::tall;
    const Rect tools = tall ? area.cut_bottom(ui.px(54 * std::ceil(real(count) / 4) - 8))
                            : area.cut_left(ui.px(232)).cut_left(ui.px(216)).grown(0, -ui.px(4));
    add_item_grid(ui, tall ? 4 : 2, tools);
}

}  // namespace

void add_editor(LayoutBuilder& ui, const EditorBody& editor, Rect area) {
    add_tools(ui, area);
    Rect heading = area.cut_top(ui.px(54));
    if (ui.shape == Shape::wide) {
        ui.text(editor.status, heading.cut_right(ui.px(300)), 15, ui.palette.muted, Align::right);
    } else {
        if (ui.shape == Shape::low) heading.w -= ui.px(220);  // The hints are there.
        heading.cut_bottom(ui.px(4));
        ui.text(editor.status, heading.cut_bottom(ui.px(18)), 14, ui.palette.muted);
    }
    ui.text(ui.page.title, heading, 26, ui.palette.text);

    Rect list = area.cut_bottom(ui.px(ui.by_shape(78.F, 116.F, 46.F)));
    area.cut_bottom(ui.px(6));
    const Rect board = ui.sketch(editor.sketch, area, &ui.layout.memory.zoom);
    list.y = board.bottom() + ui.px(8);
    ui.layer(board, [sketch = editor.sketch, grid = ui.layout.grid](Canvas canvas) {
        paint_hatching(canvas, *sketch, grid);
    });
    ui.clipped(board.grown(ui.layout.grid.cropped ? 0 : ui.px(24)), [&] { add_marks(ui, editor); });
    add_remarks(ui, editor, list);
}

}  // namespace serpiente
