// The functions of the game that JavaScript calls. site/game.js finds them by name.

#include <algorithm>
#include <memory>

#include "app/screens/sharing/sharing.hpp"
#include "formats/backup_file.hpp"
#include "formats/link.hpp"
#include "formats/recording.hpp"
#include "web/browser_connection.hpp"
#include "web/player_files.hpp"
#include "web/tab.hpp"

using namespace serpiente;

extern "C" {

[[gnu::used]] void game_start(const char* folder, const char* locale, const char* site) {
    tab = std::make_unique<Tab>(folder, locale, site);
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

[[gnu::used]] void game_open(const char* path) {
    game_interrupt();
    open_from_browser(tab->app.context(), path);
    game_refresh();
}

/// The link is the text of the file at `path`. Any other text is ignored, unless the player has
/// `asked` to open it. Returns whether it was taken.
[[gnu::used]] bool game_open_link(const char* path, bool asked) {
    const std::string text = read_file(path, 4 * max_link_length);
    if (!asked && !is_link(text)) return false;
    game_interrupt();
    open_link(tab->app.context(), text);
    game_refresh();
    return true;
}

[[gnu::used]] void game_socket_open(bool open) {
    BrowserConnection::on_state(open ? Connection::State::open : Connection::State::closed);
}
[[gnu::used]] void game_socket_message(const char* text) { BrowserConnection::on_message(text); }
[[gnu::used]] void game_allow_hosting() {
    tab->site_has_rooms = true;
    game_refresh();
}

[[gnu::used]] void game_back_up() {
    save_backup(tab->app.context());
    game_refresh();
}

[[gnu::used]] std::size_t game_largest_file() {
    return std::max(max_recording_bytes, max_backup_bytes);
}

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
