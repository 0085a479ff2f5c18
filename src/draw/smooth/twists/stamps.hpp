#pragma once

#include <vector>

#include "draw/paint/damage.hpp"
#include "draw/smooth/twists/picture_cache.hpp"

namespace serpiente {

enum class StampLayer : std::uint8_t { floor, items, over_snakes, over_darkness };

/// A cached picture at a place on the screen. Stamps sort into the order of painting.
struct Stamp {
    StampLayer layer = StampLayer::items;
    Picture picture;
    int y = 0;
    int x = 0;
    float opacity = 1;

    /// A picture that is centred on a pixel, with `size` pixels to its unit.
    static Stamp of(StampLayer in_layer, Picture drawing, Vec centre, float size) {
        drawing.size = rounded(size);
        return {in_layer, drawing, rounded(centre.y), rounded(centre.x)};
    }

    friend auto operator<=>(const Stamp&, const Stamp&) = default;
};

/// The stamps of one frame. What differs from the last frame's is all that needs painting again.
class StampList {
public:
    explicit StampList(PictureCache& pictures) : pictures_(&pictures) {}

    void replace(std::vector<Stamp> stamps, Damage& damage);
    void paint(Canvas canvas, StampLayer layer) const;

private:
    PictureCache* pictures_;
    std::vector<Stamp> stamps_;
};

}  // namespace serpiente
