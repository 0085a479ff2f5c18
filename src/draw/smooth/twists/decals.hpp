#pragma once

#include <vector>

#include "draw/paint/damage.hpp"
#include "draw/smooth/twists/picture_cache.hpp"

namespace serpiente {

enum class DecalLayer : std::uint8_t { floor, items, over_snakes, over_darkness };

/// A cached picture at a place on the screen. Decals sort into the order of painting.
struct Decal {
    DecalLayer layer = DecalLayer::items;
    Picture picture;
    int y = 0;
    int x = 0;
    float opacity = 1;

    /// A picture that is centred on a pixel, with `size` pixels to its unit.
    static Decal of(DecalLayer in_layer, Picture drawing, Vec centre, float size) {
        drawing.size = rounded(size);
        return {in_layer, drawing, rounded(centre.y), rounded(centre.x)};
    }

    friend auto operator<=>(const Decal&, const Decal&) = default;
};

/// The decals of one frame. What differs from the last frame's is all that needs painting again.
class DecalList {
public:
    explicit DecalList(PictureCache& pictures) : pictures_(&pictures) {}

    void replace(std::vector<Decal> decals, Damage& damage);
    void paint(Canvas canvas, DecalLayer layer) const;

private:
    PictureCache* pictures_;
    std::vector<Decal> decals_;
};

}  // namespace serpiente
