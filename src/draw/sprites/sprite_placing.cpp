// The part of SpriteView that says where a sprite goes and how large it is, and draws it there.

#include <algorithm>

#include "draw/sprites/sprite_view.hpp"
#include "draw/sprites/twist_sprites.hpp"

namespace serpiente {

/// Where an item or a head is drawn: over its neighbours too, if cells are tiny.
Rect SpriteView::magnified(Cell cell, int side) const {
    const Rect area = frame_.rect(cell, side);
    if (side > 1 || frame_.game().rules().foods > few_apples) return area;
    const float more = frame_.magnification() - 1;
    return more < 0.3F ? area : area.grown(rounded(0.5F * more * real(area.w)));
}

/// The width of the rim that heads have on a large board; 0 on any other.
int SpriteView::head_rim() const {
    constexpr Cell large_board = 1500;
    if (frame_.scene.as_published || frame_.game().maze().cell_count() < large_board) return 0;
    return std::max(2, frame_.grid.cell / 4);
}

Rect SpriteView::head_area(Cell cell) const {
    const Rect area = magnified(cell);
    return head_rim() == 0 ? area : area | frame_.rect(cell).grown(frame_.grid.cell / 4);
}

Rect SpriteView::place_of(const Stamp& stamp) const {
    if (stamp.layer == Stamp::Layer::head) return head_area(stamp.cell).grown(head_rim());
    const Rect area =
        stamp.magnified ? magnified(stamp.cell, stamp.side) : frame_.rect(stamp.cell, stamp.side);
    return twist_sprite::is_overlay(stamp.sprite) ? area.centred(2 * area.w, 2 * area.h) : area;
}

/// Draws a sprite at the size that fills `area`.
void SpriteView::put(Canvas canvas, Sprite sprite, Rect area, SnakeId snake) {
    if (area.touches(canvas.clip()))
        canvas.draw(sheet_.get(sprite, area.w / sprite.side, snake), area.corner());
}

void SpriteView::put_stamp(Canvas canvas, const Stamp& stamp) {
    const Rect whole = place_of(stamp);
    if (!whole.touches(canvas.clip())) return;
    const Point p = frame_.game().maze().point(stamp.cell);
    const auto draw = [&](Rect area, Finish finish) {
        canvas.draw(
            sheet_.get(stamp.sprite, area.w / stamp.sprite.side, stamp.snake, finish, p.x + p.y),
            area.corner(), stamp.opacity);
    };
    const int rim = stamp.layer == Stamp::Layer::head ? head_rim() : 0;
    if (rim == 0) return draw(whole, stamp.finish);
    draw(whole, Finish::solid);  // Only its dark edge is left to show, round the light rim.
    draw(whole.grown(-(rim + 1) / 3), Finish::rim);
    draw(whole.grown(-rim), stamp.finish == Finish::plain ? Finish::solid : stamp.finish);
}

}  // namespace serpiente
