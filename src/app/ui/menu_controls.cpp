#include "app/ui/menu_controls.hpp"

namespace serpiente {

void MenuControls::handle(Input input) const {
    constexpr int items_per_leap = 8;
    switch (input.action) {
        case Action::left:
        case Action::right:
        case Action::up:
        case Action::down:
            return move_selection(input.direction());
        case Action::earlier:
            return select(page.selected - items_per_leap);
        case Action::later:
            return select(page.selected + items_per_leap);
        case Action::first:
            return select(0);
        case Action::last:
            return select(static_cast<int>(page.items.size()) - 1);
        case Action::confirm:
            if (!input.repeat) activate();
            return;
        case Action::back:
            if (input.repeat) return;
            context.play(SoundEffect::menu_back);
            return context.navigator.close();
        default:
            return;
    }
}

void MenuControls::select(int index) const {
    screen.selected = page.resolve({index});
    if (screen.selected.index != page.selected) context.play(SoundEffect::menu_move);
}

void MenuControls::move_selection(Direction direction) const {
    const int next = places.empty() ? item_towards(places_in_rows(page), page.selected, direction)
                                    : item_towards(places, page.selected, direction);
    const int across = offset(direction).x;
    if (next == page.selected && across != 0) return adjust(across);
    select(next);
}

void MenuControls::activate() const {
    const MenuItem* item = page.selected_item();
    if (item == nullptr || !item->activate) return adjust(1);
    context.play(SoundEffect::menu_select);
    item->activate(screen);
}

void MenuControls::adjust(int delta) const {
    const MenuItem* item = page.selected_item();
    if (item == nullptr || !item->adjust) return;
    item->adjust(screen, delta);
    context.play(SoundEffect::menu_move);
}

}  // namespace serpiente
