// The functions through which JavaScript gives the game its input.

#include <utility>

#include "app/text/translation.hpp"
#include "formats/text.hpp"
#include "web/tab.hpp"

using namespace serpiente;

namespace {

void send(Press press, bool down) {
    down ? tab->app.press(press, clock_now()) : tab->app.release(press, clock_now());
}

}  // namespace

extern "C" {

/// Takes a key's name in the settings, and returns whether there is such a key.
[[gnu::used]] bool game_key(const char* name, bool down, bool repeat, char32_t shortcut) {
    const auto key = parse_key(name);
    tab->app.context().keys.finger_in_use = false;
    if (key) send({*key, 0, repeat, shortcut}, down);
    return key.has_value();
}

/// Buttons are counted from Key::pad_up.
[[gnu::used]] void game_pad_button(int pad, int button, bool down) {
    const auto key = static_cast<Key>(static_cast<int>(Key::pad_up) + button);
    tab->pads.use_button({key, pad}, down, clock_now());
}

[[gnu::used]] void game_pad_stick(int pad, double x, double y) {
    tab->pads.move_stick(pad, x, y, clock_now());
}

[[gnu::used]] void game_unknown_pad() {
    tab->app.context().notices.show_once(
        tr("This browser does not know that gamepad, so it cannot be used."));
}

[[gnu::used]] bool game_move_pointer(int x, int y) {
    return tab->move_pointer({x, y}, clock_now());
}

[[gnu::used]] void game_use_button(int x, int y, bool down, bool secondary) {
    tab->presenter.use_button({x, y}, down, secondary, clock_now());
}

[[gnu::used]] void game_use_finger(bool on) {
    if (std::exchange(tab->app.context().keys.finger_in_use, on) != on)
        tab->app.refresh(clock_now());
}

// A finger's place is in CSS pixels.
[[gnu::used]] void game_press_finger(int id, float x, float y) {
    tab->touch.press(id, {x, y}, clock_now());
}
[[gnu::used]] void game_move_finger(int id, float x, float y) {
    tab->touch.move(id, {x, y}, clock_now());
}
[[gnu::used]] void game_lift_finger(int id) { tab->touch.lift(id, clock_now()); }
[[gnu::used]] void game_cancel_finger(int id) { tab->touch.cancel(id, clock_now()); }

[[gnu::used]] void game_go_back() { tab->app.go_back(clock_now()); }
[[gnu::used]] int game_depth() { return tab->app.depth(); }

[[gnu::used]] void game_scroll(int items) { tab->app.scroll(items, clock_now()); }
[[gnu::used]] bool game_text_fits(const char* text) {
    return count_characters(text) <= tab->app.text_limit();
}
/// Replaces the text that is being typed, and accepts it.
[[gnu::used]] void game_enter_text(const char* text) {
    if (!tab->app.wants_text()) return;
    tab->app.type(text, clock_now());
    send({Key::enter}, true);
}
}
