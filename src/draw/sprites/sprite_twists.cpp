// The part of SpriteView for games with twists. Much changes in them with no event to say so, and
// so each step's stamps and lighting are compared with those of the step before.

#include <algorithm>
#include <iterator>
#include <utility>

#include "draw/sprites/sprite_view.hpp"
#include "draw/sprites/twist_sprites.hpp"

namespace serpiente {

void SpriteView::update_twists(Damage& damage) {
    const auto old_lighting = std::exchange(lighting_, lighting_of(frame_.scene));
    if (old_lighting.size() != lighting_.size()) damage.add(frame_.grid.area());
    for (Cell cell = 0; cell < std::min(old_lighting.size(), lighting_.size()); ++cell) {
        if (old_lighting[cell] != lighting_[cell]) damage.add(frame_.rect(cell));
    }

    const auto old_stamps = std::exchange(stamps_, stamps_of(frame_, lighting_));
    std::vector<Stamp> changed;
    std::ranges::set_symmetric_difference(old_stamps, stamps_, std::back_inserter(changed));
    for (const Stamp& stamp : changed) damage.add(place_of(stamp));
}

void SpriteView::paint_twists(Canvas canvas) {
    const Color route_color = color_of(first_snake).faded(0.8F);
    if (lighting_.empty()) {
        route_.paint(canvas, route_color, 0);
    } else {
        frame_.grid.for_each_cell_in(canvas.clip(), [&](Point p) {
            const Lighting lighting = lighting_[frame_.game().maze().cell(p)];
            const Rect area = frame_.grid.rect(p);
            put(canvas, twist_sprite::shade(lighting), area);
            if (is_visible(lighting)) route_.paint(canvas.within(area), route_color, 0);
        });
    }

    for (const Stamp& stamp : stamps_) put_stamp(canvas, stamp);
}

}  // namespace serpiente
