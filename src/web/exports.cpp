// The functions of the game that JavaScript calls. site/game.js finds them by name.

#include <algorithm>
#include <memory>

#include "app/text/translation.hpp"
#include "formats/recording.hpp"
#include "formats/text.hpp"
#include "web/player_files.hpp"
#include "web/tab.hpp"

using namespace serpiente;

namespace {

std::unique_ptr<Tab> tab;

void send(Press press, bool down) {
    down ? tab->app.press(press, clock_now()) : tab->app.release(press, clock_now());
}

}  // namespace

extern "C" {

[[gnu::used]] void game_start(const char* folder, const char* locale) {
    tab = std::make_unique<Tab>(folder, locale);
}

/// Returns the milliseconds until the next frame is needed, or -1 if only input can need one.
[[gnu::used]] double game_frame() {
    const auto next = tab->frame(clock_now());
    if (!next) return -1;
    return std::max(0.0, std::chrono::duration<double, std::milli>(*next - clock_now()).count());
}

[[gnu::used]] bool game_stream_music(double seconds) {
    return tab->stream_music(seconds, clock_now());
}

[[gnu::used]] void game_update_view() { tab->update_view(); }
[[gnu::used]] void game_resize(int width, int height, float density) {
    tab->resize({width, height}, density);
}
[[gnu::used]] void game_interrupt() { tab->interrupt(clock_now()); }
[[gnu::used]] void game_refresh() { tab->app.refresh(clock_now()); }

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

[[gnu::used]] void game_act(Action action) {
    const Press press{key_for(action, tab->app.context().settings().keys, false)};
    send(press, true);
    send(press, false);
}

[[gnu::used]] bool game_move_pointer(int x, int y) {
    return tab->move_pointer({x, y}, clock_now());
}
[[gnu::used]] bool game_is_hold_button(int x, int y) {
    return tab->presenter.is_hold_button({x, y});
}

[[gnu::used]] void game_use_button(int x, int y, bool down, bool secondary) {
    tab->presenter.use_button({x, y}, down, secondary, clock_now());
}

[[gnu::used]] void game_use_finger(bool on) { tab->app.context().keys.finger_in_use = on; }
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

[[gnu::used]] void game_open(const char* path) {
    game_interrupt();
    open_from_browser(tab->app.context(), path);
    game_refresh();
}

[[gnu::used]] std::size_t game_largest_file() { return max_recording_bytes; }

[[gnu::used]] void game_set_fullscreen(bool on) {
    tab->app.context().preferences.change([&](Settings& settings) { settings.fullscreen = on; });
    game_refresh();
}

[[gnu::used]] void game_answer(int request, bool succeeded) {
    tab->answer(request, succeeded, clock_now());
}

[[gnu::used]] void game_not_stored(const char* path, const char* cause) {
    report_not_stored(tab->app.context(), path, cause);
}
}
