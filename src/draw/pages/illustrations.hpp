#pragma once

#include <map>

#include "app/ui/picture.hpp"
#include "draw/paint/image.hpp"
#include "draw/palette.hpp"

namespace serpiente {

/// The pictures on the title's tiles, for one theme. Each is drawn again only if its size changes.
class Illustrations {
public:
    /// The picture fills `area`. The daily challenge's shows `day`.
    void paint(Canvas canvas, Rect area, MenuPicture picture, int day, const Palette& palette);

private:
    struct Kept {
        Image image;
        int day = 0;
    };

    std::map<MenuPicture, Kept> kept_;
};

}  // namespace serpiente
