#include "draw/screenshot.hpp"

#include "draw/notes_view.hpp"
#include "draw/pages/page_layout.hpp"
#include "draw/xray/xray_view.hpp"

namespace serpiente {
namespace {

constexpr int screenshot_panel = 64;
constexpr int screenshot_gap = 12;
constexpr Point screenshot_notes{340, 84};  // The least room for each.
constexpr float screenshot_note_unit = 1.15F;
constexpr Point screenshot_cards{364, 764};  // The column of all four of the X-ray's.

/// Sprites are sharpest at a multiple of 16. A small board grows to match the X-ray's cards.
int screenshot_cell(const Scene& scene) {
    const Point cells = scene.game->maze().size();
    const int largest =
        scene.xray ? std::clamp((screenshot_cards.y - screenshot_panel / 2) / cells.y, 48, 96) : 48;
    const int fitting = std::clamp(1600 / std::max(cells.x, cells.y), 3, largest);
    return fitting < 16 ? fitting : fitting / 16 * 16;
}

/// Puts the X-ray's cards to the right of a game of this size, and any close-up under it.
XrayPlaces place_cards_beside(Point game, int cell) {
    const std::vector<Rect> cards =
        divide({game.x + screenshot_gap, screenshot_gap, screenshot_cards.x, screenshot_cards.y}, 4,
               1, screenshot_gap);
    XrayPlaces places{cards[0], cards[1], cards[2], cards[3]};
    if (needs_close_up(cell, 1))
        places.close_up = {screenshot_gap, game.y + screenshot_gap, game.x - screenshot_gap, 244};
    return places;
}

/// Puts the notes, if there are any, to the right of the rest of the picture.
Rect place_notes_beside(Rect rest, const Scene& scene) {
    const int count = scene.note_count();
    if (count == 0) return {};
    return {rest.right() + screenshot_gap, screenshot_gap, screenshot_notes.x,
            std::max(rest.h - 2 * screenshot_gap, count * screenshot_notes.y)};
}

}  // namespace

Image take_screenshot(const Scene& scene, Theme theme) {
    const Point cells = scene.game->maze().size();
    const int cell = screenshot_cell(scene);
    const int panel = height_with_health(*scene.game, screenshot_panel);
    Rect area{0, 0, std::max(cells.x * cell, 480), cells.y * cell + panel};
    const XrayPlaces cards = scene.xray ? place_cards_beside({area.w, area.h}, cell) : XrayPlaces{};
    Rect all = scene.xray ? area | (cards.legend | cards.close_up).grown(screenshot_gap) : area;
    const Rect notes = place_notes_beside(all, scene);
    if (!notes.empty()) all = all | notes.grown(screenshot_gap);

    Image image(all.right(), all.bottom());
    const Canvas canvas = image.canvas();
    canvas.fill(image.bounds(), theme.palette.background);

    const PanelStyle style = theme.view->panel_style();
    const Rect bar = style == PanelStyle::strip ? area.cut_bottom(panel) : area.cut_top(panel);
    const Frame frame{scene, {area.centred(cells.x * cell, area.h).corner(), cells, cell}};
    Damage ignored(image.bounds());
    theme.view->update(frame, ignored);
    theme.view->paint(canvas);
    if (scene.xray) {
        XrayView xray(cards);
        xray.update(frame, ignored);
        xray.paint(canvas);
    }

    const std::vector<HudField> fields = hud_fields(scene, style);
    const int count = static_cast<int>(fields.size());
    theme.view->paint_hud(canvas, bar,
                          divide(bar.centred(std::min(bar.w, 200 * count), bar.h), count, count),
                          fields, theme.palette);
    NotesView notes_view;
    notes_view.update(scene, notes, screenshot_note_unit, ignored);
    notes_view.paint(canvas, theme);
    return image;
}

}  // namespace serpiente
