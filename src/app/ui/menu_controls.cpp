#include "app/ui/menu_controls.hpp"

#include <algorithm>

namespace serpiente {

void MenuControls::handle(Input input) const {
    constexpr int items_per_leap = 8;
    switch (input.action) {
        case Action::left:
        case Action::right:
            if (page.columns == 1) return adjust(input.action == Action::right ? 1 : -1);
            [[fallthrough]];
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
    const auto rows = page.rows();
    const auto row = std::ranges::find_if(rows, [&](auto& r) { return r.back() >= page.selected; });
    if (row == rows.end()) return;

    const auto wrap = [](std::ptrdiff_t place, const auto& range) {
        return static_cast<std::size_t>((place + std::ssize(range)) % std::ssize(range));
    };
    const Point step = offset(direction);
    const auto& to = rows[wrap(row - rows.begin() + step.y, rows)];
    const std::ptrdiff_t column = page.selected - row->front();
    select(to[wrap(std::min(column, std::ssize(to) - 1) + step.x, to)]);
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
