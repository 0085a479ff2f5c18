// The functions through which the HTML elements of a page find their places and do their work.
// They name a Target by the three numbers that Element::stand_for wrote.

#include <array>

#include "web/tab.hpp"

using namespace serpiente;

namespace {

/// It is empty if the target is not in view.
Rect painted_place(Target wanted) {
    for (const auto& [area, target] : tab->presenter.layout().hotspots) {
        if (target == wanted) return area;
    }
    return {};
}

}  // namespace

extern "C" {

[[gnu::used]] int game_layout_revision() { return tab->presenter.layout_revision(); }

/// One of four measures of a target's place, in pixels: its left, top, width or height.
[[gnu::used]] int game_measure_target(Target::Part part, int item, Action action,
                                      std::size_t measure) {
    const Rect place = painted_place({part, item, action});
    return std::array{place.x, place.y, place.w, place.h}.at(measure);
}

[[gnu::used]] void game_focus_target(Target::Part part, int item, Action action) {
    tab->app.hover({part, item, action}, clock_now());
}

[[gnu::used]] void game_click_target(Target::Part part, int item, Action action) {
    tab->app.click({part, item, action}, clock_now());
}
}
