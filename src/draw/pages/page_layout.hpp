#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/item_places.hpp"
#include "draw/theme.hpp"
#include "draw/xray/xray_places.hpp"

namespace serpiente {

/// The pixels that a page is laid out in.
struct Viewport {
    Rect area;
    float density = 1;  ///< Pixels in each of the system's points: 2 or 3 on a phone.
    bool operator==(const Viewport&) const = default;
};

/// Paints a part of a page. It outlives the code that made it, so it must capture by value.
using Painter = std::function<void(Canvas)>;

/// What a layout hands on to the next one of the same page, so that its parts stay where they are.
struct LayoutMemory {
    int first_row = 0;       ///< How far the list has scrolled.
    int row_pitch = 0;       ///< From the top of one of its rows to the next.
    int preview_height = 0;  ///< Of the picture above the list, if it is there.
    bool pointed_at =
        false;          ///< Whether a pointer chose the selected item, and may still be on it.
    int card_room = 0;  ///< The width beside a board, or the height under it, that is for cards.
};

/// A page laid out for one size of window: where the game goes, what to paint over it, and what a
/// pointer can hit. It is made when the page changes and then painted a part at a time.
struct PageLayout {
    struct Layer {
        Rect bounds;
        Painter paint;
    };
    struct Hotspot {
        Rect area;
        Target target;
    };

    float unit = 1;            ///< Pixels in each of the units that a page is designed in.
    bool shows_scene = false;  ///< Whether the grid is the scene's, and not a sketch's.
    Grid grid;                 ///< This and the next five are empty where the page has none.
    Rect hud;
    std::vector<Rect> hud_fields;
    Rect timeline;
    Rect card;
    XrayPlaces xray;
    std::vector<Layer> layers;
    std::vector<Hotspot> hotspots;           ///< Later ones lie on top.
    std::vector<std::string> clipped_texts;  ///< Those that have no room to be shown whole.
    bool scrolls = false;                    ///< Whether its list is too long to be seen at once.
    ItemPlaces item_places;                  ///< Those in a list are as if it had not scrolled.
    LayoutMemory memory;
};

PageLayout lay_out_page(const Page& page, const Scene& scene, Viewport viewport, const Theme& theme,
                        LayoutMemory memory = {});

/// `count` equal parts of an area in reading order, `gap` pixels apart. A short last row is
/// centred.
std::vector<Rect> divide(Rect area, int count, int columns, int gap = 0);

}  // namespace serpiente
