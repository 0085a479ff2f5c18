#pragma once

#include "draw/pages/widgets.hpp"

namespace serpiente {

/// Lays a page out. `first_row` is how far its list had scrolled, which is kept if it can be.
Composition compose(const Page& page, const Scene& scene, Viewport viewport, const Theme& theme,
                    int first_row = 0);

// The families of layout, each filling `area` of the composer's window.
void compose_title(Composer& c, const Page& page, const Scene& scene, Rect area);
void compose_form(Composer& c, const Page& page, const Scene& scene, Rect area);
void compose_map(Composer& c, const Page& page, const Scene& scene, Rect area);
void compose_sheet(Composer& c, const Page& page, Rect area);
void compose_editor(Composer& c, const Page& page, Rect area);

/// This one has the whole window, since where its hints go depends on the board.
void compose_board(Composer& c, const Page& page, const Scene& scene, std::span<const Hint> hints,
                   Rect window);

/// A prompt, a countdown, or the menu of a pause or a result: whichever the page has.
void compose_card(Composer& c, const Page& page, const Game& game, Rect area);

/// The height of the strip of keys at the foot of a desktop's window.
inline constexpr float key_strip = 46;
inline constexpr float key_strip_text = 15;

}  // namespace serpiente
