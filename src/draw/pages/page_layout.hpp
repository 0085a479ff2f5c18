#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/item_places.hpp"
#include "draw/pages/sketch_zoom.hpp"
#include "draw/theme.hpp"
#include "draw/xray/xray_places.hpp"

namespace serpiente {

/// The pixels that a page is laid out in.
struct Viewport {
    Rect area;
    float density = 1;  ///< Pixels in each of the system's points: 2 or 3 on a phone.
    bool operator==(const Viewport&) const = default;
};

/// A desktop's window, a phone held upright, or a phone on its side.
enum class Shape : std::uint8_t { wide, tall, low };

Shape shape_of(Viewport viewport);

/// Whether the page is used with fingers and no keys, as on a phone.
bool is_handheld(const Page& page, Viewport viewport);

/// Whether to lay out the scene as QuarterTurn turns it, which gives it much larger cells.
bool should_turn_board(const Page& page, const Scene& scene, Viewport viewport);

/// Paints a part of a page. It outlives the code that made it, so it must capture by value.
using Painter = std::function<void(Canvas)>;

/// What a layout hands on to the next one of the same page, so that its parts stay where they are.
struct LayoutMemory {
    int scroll = 0;           ///< How far the list has scrolled, in pixels.
    bool dragged = false;     ///< Whether a finger put it there, wherever the selected item is.
    int row_pitch = 0;        ///< From the top of one of its rows to the next.
    int preview_height = 0;   ///< Of the picture above the list, if it is there.
    bool pointed_at = false;  ///< Whether a pointer chose the selected item, and may be on it.
    int card_room = 0;        ///< The width beside a board that is for cards.
    int button_room = 0;      ///< The height under an upright board that is for buttons.
    std::optional<PromptCard> read_prompt;  ///< One that the player has tapped away.
    SketchZoom zoom;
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
    Grid grid;   ///< This and the rectangles that follow are empty where the page has none.
    Rect board;  ///< Where the grid is seen. If a scene's is cropped, Renderer scrolls it there.
    Rect hud;
    std::vector<Rect> hud_fields;
    Rect timeline;
    Rect notes;
    Rect card;
    Rect notice;  ///< Only where a tap dismisses it.
    Rect pad;     ///< The arrows that a finger steers with.
    Rect list;    ///< Where a list that is too long to be seen at once is seen.
    int most_scroll = 0;
    bool awaits_tap = false;  ///< Whether a prompt has the board's room until it is tapped away.
    XrayPlaces xray;
    std::vector<Layer> layers;
    std::vector<Hotspot> hotspots;           ///< Later ones lie on top.
    std::vector<std::string> clipped_texts;  ///< Those that have no room to be shown whole.
    ItemPlaces item_places;                  ///< Those in a list are as if it had not scrolled.
    LayoutMemory memory;
};

PageLayout lay_out_page(const Page& page, const Scene& scene, Viewport viewport, const Theme& theme,
                        LayoutMemory memory = {});

/// `count` equal parts of an area in reading order, `gap` pixels apart. A short last row is
/// centred.
std::vector<Rect> divide(Rect area, int count, int columns, int gap = 0);

}  // namespace serpiente
