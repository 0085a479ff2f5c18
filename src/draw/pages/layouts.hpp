#pragma once

#include "draw/pages/composer.hpp"

namespace serpiente {

/// Lays a page out. `first_row` is how far its list had scrolled, which is kept if it can be.
Composition compose(const Page& page, const Scene& scene, Rect window, const Theme& theme,
                    int first_row);

// The three families of layout, each filling `area` of the composer's window.
void compose_menu(Composer& c, const Page& page, const Scene& scene, Rect area);
void compose_editor(Composer& c, const Page& page, Rect area);
void compose_board(Composer& c, const Page& page, const Game& game, Rect area);

}  // namespace serpiente
