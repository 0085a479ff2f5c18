// The title screen: the logo, the scene, and three groups of items.

#include <algorithm>

#include "draw/pages/logo.hpp"
#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

/// Some items that follow one another.
struct Group {
    int first = 0;
    int count = 0;
};

/// The group that begins at `first` and has each item for which `belongs` is true.
Group group_from(const Page& page, int first, auto belongs) {
    const auto begin = page.items.begin() + first;
    return {first, static_cast<int>(std::find_if_not(begin, page.items.end(), belongs) - begin)};
}

void add_group(LayoutBuilder& ui, Group group, int columns, Rect area, float gap) {
    for (int i = group.first; const Rect place : divide(area, group.count, columns, ui.px(gap)))
        add_item(ui, i++, place);
}

void add_logo(LayoutBuilder& ui, Rect area) {
    ui.layer(area.grown(ui.px(20)),
             [area, palette = ui.palette](Canvas canvas) { paint_logo(canvas, area, palette); });
}

}  // namespace

void add_title_menu(LayoutBuilder& ui, Rect area) {
    const Page& page = ui.page;
    const Group starts = group_from(page, 0, [](const MenuItem& item) { return item.wide; });
    const Group tiles = group_from(
        page, starts.count, [](const MenuItem& item) { return item.kind == MenuItem::Kind::tile; });
    const Group buttons =
        group_from(page, tiles.first + tiles.count, [](const MenuItem&) { return true; });

    const float gap = ui.by_shape(14.F, 10.F, 10.F);
    const auto cut_row = [&](Rect& from, float height) {
        const Rect row = from.cut_bottom(ui.px(height));
        from.cut_bottom(ui.px(gap + 2));
        return row;
    };
    const auto add_starts = [&](Rect& from, float height) {
        add_group(ui, starts, 1, cut_row(from, (height + gap) * real(starts.count) - gap), gap);
    };
    const int half = (tiles.count + 1) / 2;

    if (ui.shape == Shape::wide) {
        const Rect note = area.cut_bottom(ui.px(40));
        ui.text(page.selected_item()->note, note.moved({0, ui.px(8)}), 16, ui.palette.muted,
                Align::centre);
        add_group(ui, buttons, buttons.count, cut_row(area, 50), gap);
        add_group(ui, tiles, tiles.count, cut_row(area, 184), gap);
        area.cut_top(ui.px(8));
        const Point cells = ui.scene.game->maze().size();
        const int board = cells.x * ui.cell_for(cells, area.centred(area.w / 2, area.h));
        Rect left = area.cut_left(area.w - std::max(board, area.w / 3) - ui.px(gap + 2));
        area.cut_left(ui.px(gap + 2));
        add_starts(left, starts.count == 1 ? 112 : 84);
        add_logo(ui, left.centred(left.w - ui.px(40), std::min(left.h, ui.px(150))));
    } else if (ui.shape == Shape::tall) {
        add_group(ui, buttons, buttons.count, cut_row(area, 58), 6);
        add_group(ui, tiles, 2, cut_row(area, real(half) * (128 + gap) - gap), gap);
        add_starts(area, 68);
        add_logo(ui, area.cut_top(std::min(area.h, ui.px(100))));
        area.cut_top(ui.px(6));
    } else {
        area.cut_bottom(ui.px(4));
        Rect right = area.cut_right(area.w * 58 / 100);
        area.cut_right(ui.px(16));
        add_group(ui, buttons, buttons.count, cut_row(right, 56), 6);
        add_group(ui, tiles, half, right, gap);
        if (!hints_to_show(ui).empty()) cut_row(area, button_height - 4);
        add_starts(area, 72);
        add_logo(ui, area.cut_top(ui.px(86)));
        area.cut_top(ui.px(6));
    }
    if (area.h >= ui.px(90)) ui.board(ui.scene.game->maze(), area);
}

}  // namespace serpiente
