#include "draw/xray/xray_view.hpp"

#include <utility>

#include "draw/xray/xray_cards.hpp"
#include "draw/xray/xray_cell.hpp"
#include "draw/xray/xray_close_up.hpp"
#include "draw/xray/xray_marks.hpp"

namespace serpiente {

void XrayView::update(const Frame& frame, Damage& damage) {
    frame_ = frame;
    route_.update(frame, damage);
    if (XrayCard counters = xray_counters(frame.scene); counters != counters_) {
        counters_ = std::move(counters);
        damage.add(places_.counters);
    }
    if (watcher_.update(&frame.game(), frame.scene.corrections) != GameChange::none)
        refresh(damage);
}

void XrayView::refresh(Damage& damage) {
    const Xray before = std::exchange(xray_, xray_of(frame_.game()));
    for (const Rect card : {places_.neck, places_.tail, places_.close_up}) damage.add(card);
    if (before.cells.size() != xray_.cells.size()) return damage.add(frame_.grid.area());
    for (Cell cell = 0; cell < xray_.cells.size(); ++cell) {
        if (xray_.cells[cell] != before.cells[cell]) damage.add(frame_.rect(cell));
    }
}

void XrayView::paint(Canvas canvas) const {
    const Game& game = frame_.game();
    frame_.grid.for_each_cell_in(canvas.clip(), [&](Point p) {
        paint_xray_cell(canvas, frame_.grid.rect(p), xray_.cells[game.maze().cell(p)]);
    });
    route_.paint(canvas, xray_color::bit.faded(0.6F), 1);
    paint_xray_card(canvas, places_.neck, xray_.neck);
    paint_xray_card(canvas, places_.tail, xray_.tail);
    paint_xray_card(canvas, places_.counters, counters_);
    paint_xray_legend(canvas, places_.legend);
    paint_xray_close_up(canvas, places_.close_up, game, xray_.cells, rounded(28 * frame_.unit));
}

}  // namespace serpiente
