#pragma once

#include "app/screen.hpp"
#include "app/ui/item_places.hpp"

namespace serpiente {

/// What every menu does with keys and clicks: it moves the selection, and uses the selected item.
/// `page` is the one that `screen` is showing.
struct MenuControls {
    Context& context;
    Screen& screen;
    const Page& page;
    std::span<const ItemPlace> places;  ///< Empty until the front end has shown the page.

    void handle(Input input) const;

    /// Selects the item at an index, or the nearest that there is.
    void select(int index) const;

    /// Selects the item that lies this way. With none beside it, left and right adjust this one.
    void move_selection(Direction direction) const;
    void activate() const;
    void adjust(int delta) const;
};

}  // namespace serpiente
