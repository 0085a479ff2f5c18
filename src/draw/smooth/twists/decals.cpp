#include "draw/smooth/twists/decals.hpp"

#include <iterator>

namespace serpiente {

void DecalList::replace(std::vector<Decal> decals, Damage& damage) {
    std::erase_if(decals,
                  [](const Decal& decal) { return decal.picture.size < 2 || decal.opacity <= 0; });
    std::ranges::sort(decals);
    std::vector<Decal> changed;
    std::ranges::set_symmetric_difference(decals, decals_, std::back_inserter(changed));
    for (const Decal& decal : changed)
        damage.add(pictures_->bounds(decal.picture, {decal.x, decal.y}));
    decals_ = std::move(decals);
}

void DecalList::paint(Canvas canvas, DecalLayer layer) const {
    for (const Decal& decal : std::ranges::equal_range(decals_, layer, {}, &Decal::layer)) {
        if (canvas.clip().grown(decal.picture.reach()).contains({decal.x, decal.y}))
            pictures_->draw(canvas, decal.picture, {decal.x, decal.y}, decal.opacity);
    }
}

}  // namespace serpiente
