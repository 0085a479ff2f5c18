#include "draw/smooth/twists/stamps.hpp"

#include <iterator>

namespace serpiente {

void StampList::replace(std::vector<Stamp> stamps, Damage& damage) {
    std::erase_if(stamps,
                  [](const Stamp& stamp) { return stamp.picture.size < 2 || stamp.opacity <= 0; });
    std::ranges::sort(stamps);
    std::vector<Stamp> changed;
    std::ranges::set_symmetric_difference(stamps, stamps_, std::back_inserter(changed));
    for (const Stamp& stamp : changed)
        damage.add(pictures_->bounds(stamp.picture, {stamp.x, stamp.y}));
    stamps_ = std::move(stamps);
}

void StampList::paint(Canvas canvas, StampLayer layer) const {
    for (const Stamp& stamp : std::ranges::equal_range(stamps_, layer, {}, &Stamp::layer)) {
        if (canvas.clip().grown(stamp.picture.reach()).contains({stamp.x, stamp.y}))
            pictures_->draw(canvas, stamp.picture, {stamp.x, stamp.y}, stamp.opacity);
    }
}

}  // namespace serpiente
