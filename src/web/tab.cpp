#include "web/tab.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "app/screens/screens.hpp"
#include "draw/pages/logo.hpp"
#include "formats/text.hpp"
#include "frontend/gif_work.hpp"
#include "net/room_link.hpp"
#include "store/assets.hpp"
#include "web/browser_connection.hpp"
#include "web/canvas_pixels.hpp"
#include "web/imports.hpp"
#include "web/player_files.hpp"
#include "web/view.hpp"

namespace serpiente {
namespace {

/// Bytes that are not UTF-8 are replaced.
std::string json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

Tab::Tab(const std::string& folder, const std::string& locale, const std::string& site)
    : app({folder, folder}, make_platform(locale, site)) {
    app.context().now = clock_now();
    app.open(title_screen(app.context()), clock_now());

    const std::string_view font = asset("font.ttf");
    browser_use_font(font.data(), font.size());
    const Image icon = make_icon(128);
    browser_use_icon(for_canvas(icon, icon.bounds()), icon.width());
}

Platform Tab::make_platform(const std::string& locale, const std::string& site) {
    Platform platform{.locale = locale,
                      .utc_now = utc_now,
                      .site = site,
                      .prepare_gif = prepare_gif,
                      .owns_window = false};
    platform.key_label = [](Key key) {
        const char32_t printed = browser_key_label(key_name(key).c_str());
        return printed == 0 ? "" : to_utf8({&printed, 1});
    };
    platform.copy_text = [this](const std::string& text, const Platform::Outcome& done) {
        browser_copy(text.c_str(), new_request(done));
    };
    platform.share = [this](const std::string& text, const std::string& link,
                            const Platform::Outcome& done) {
        browser_share(text.c_str(), link.c_str(), new_request(done));
    };
    platform.download = [](const std::string& name, const std::string& bytes) {
        browser_download(name.c_str(), bytes.data(), bytes.size());
    };
    platform.confirm_stored = [this](const Path& path, const Platform::Outcome& done) {
        browser_confirm_stored(path.c_str(), new_request(done));
    };
    // A web page may fill the screen only when the player has just asked it to.
    platform.override_settings = [](Settings& settings) { settings.fullscreen = false; };
    platform.report = [](const std::string& problem) { fmt::print(stderr, "{}\n", problem); };
    platform.show_files = [this] {
        browser_show_files(json_text(describe_files(app.context())).c_str());
    };
    platform.network = {
        .connect = [](const auto&, const auto&) { return std::make_unique<BrowserConnection>(); },
        .can_host = [this] { return site_has_rooms; },
        .host =
            [site](const std::string& room) {
                return Hosting{net::parse_room_link(site + '#' + room).value().site};
            },
        .visit = [](const std::string& link) { browser_visit(link.c_str()); }};
    if (browser_can_vibrate()) platform.vibrate = browser_vibrate;
    return platform;
}

int Tab::new_request(const Platform::Outcome& done) {
    unanswered_[++requests_] = done;
    return requests_;
}

void Tab::answer(int request, bool succeeded, TimePoint now) {
    if (const auto asker = unanswered_.extract(request)) asker.mapped()(succeeded);
    app.refresh(now);
}

std::optional<TimePoint> Tab::frame(TimePoint now) {
    pads.advance(now);
    touch.advance(now);
    presenter.advance(now);
    paint(now);
    play_sounds();
    if (presenter.animating() || touch.gliding()) return now;
    return sooner(presenter.deadline(), pads.deadline());
}

void Tab::update_view() {
    const Palette& palette = presenter.palette();
    const std::tuple state{app.revision(), app.context().settings().fullscreen, presenter.playing(),
                           palette.background.argb ^ palette.accent.argb};
    if (std::exchange(shown_, state) != state)
        browser_show_view(json_text(describe_view(app, presenter)).c_str());
}

void Tab::resize(Point pixels, float density) {
    density_ = density;
    picture_ = Image(pixels.x, pixels.y);
    resized_ = true;
    touch.set_screen(pixels, density);
}

bool Tab::move_pointer(Point pixel, TimePoint now) {
    presenter.move_pointer(pixel, now);
    return presenter.target_at(pixel).part != Target::Part::none;
}

void Tab::interrupt(TimePoint now) {
    pads.forget();
    app.interrupt(now);
}

void Tab::paint(TimePoint now) {
    const Damage damage =
        presenter.paint(picture_.canvas(), std::exchange(resized_, false), now, density_);
    for (const Rect part : damage.parts())
        browser_put_pixels(for_canvas(picture_, part), part.x, part.y, part.w, part.h);
}

/// The sounds that start together are mixed to their end, so a slow frame cannot break one up.
void Tab::play_sounds() {
    const int volume = effects_volume(app.context().settings());
    const std::vector<Sound> sounds = app.take_sounds();
    if (sounds.empty() || volume == 0) return;

    effects_.set_volume(volume);
    for (const Sound& sound : sounds) effects_.play(sound);
    std::vector<audio::Block> blocks;
    while (!effects_.silent()) blocks.push_back(effects_.next_block());
    browser_play(blocks.data(), blocks.size() * audio::block_size);
}

bool Tab::stream_music(double seconds, TimePoint now) {
    const Music music = app.music(now);
    music_.set(music);
    if (!music.tune) {
        music_.stop();
        return false;
    }
    constexpr int buffers_a_second = 8;
    for (int queued = 0; queued < seconds * buffers_a_second; ++queued) {
        std::vector<audio::Block> blocks(audio::sample_rate / buffers_a_second / audio::block_size);
        for (audio::Block& block : blocks) block = music_.next_block();
        browser_queue_music(blocks.data(), blocks.size() * audio::block_size);
    }
    return true;
}

}  // namespace serpiente
