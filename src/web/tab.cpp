#include "web/tab.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "app/screens/screens.hpp"
#include "draw/pages/logo.hpp"
#include "formats/text.hpp"
#include "store/assets.hpp"
#include "web/page.hpp"
#include "web/player_files.hpp"
#include "web/view.hpp"
#include "window/clock.hpp"

namespace serpiente {
namespace {

/// Part of an image with red and blue changed over, as a canvas wants them.
std::vector<std::uint32_t> for_canvas(const Image& image, Rect part) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(part.area()));
    auto out = pixels.begin();
    for (int y = part.y; y < part.bottom(); ++y) {
        const Color* row = &image.at(part.x, y);
        out = std::transform(row, row + part.w, out, [](Color c) {
            return (c.argb & 0xFF00FF00U) | c.blue() << 16U | c.red();
        });
    }
    return pixels;
}

}  // namespace

Tab::Tab(const std::string& folder, const std::string& locale)
    : app({folder, folder}, make_host(locale)) {
    app.context().now = clock_now();
    app.open(title_screen(app.context()), clock_now());

    const std::string_view font = asset("font.ttf");
    page_use_font(font.data(), font.size());
    const Image icon = make_icon(128);
    page_use_icon(for_canvas(icon, icon.bounds()).data(), icon.width());
}

Host Tab::make_host(const std::string& locale) {
    Host host{.locale = locale};
    host.key_label = [](Key key) {
        const char32_t printed = page_key_label(key_name(key).c_str());
        return printed == 0 ? "" : to_utf8({&printed, 1});
    };
    host.copy_text = [this](const std::string& text, const Host::Outcome& done) {
        page_copy(text.c_str(), new_request(done));
    };
    host.confirm_stored = [this](const Path& path, const Host::Outcome& done) {
        page_confirm_stored(path.c_str(), new_request(done));
    };
    // A page may fill the screen only when the player has just asked it to.
    host.override_settings = [](Settings& settings) { settings.fullscreen = false; };
    host.report = [](const std::string& problem) { std::fputs((problem + '\n').c_str(), stderr); };
    host.show_files = [this] { page_show_files(describe_files(app.context()).c_str()); };
    return host;
}

int Tab::new_request(const Host::Outcome& done) {
    unanswered_[++requests_] = done;
    return requests_;
}

void Tab::answer(int request, bool succeeded, Time now) {
    if (const auto asker = unanswered_.extract(request)) asker.mapped()(succeeded);
    app.refresh(now);
}

std::optional<Time> Tab::frame(Time now) {
    pads.advance(app, now);
    presenter.advance(now);
    paint(now);
    play_cues();
    return presenter.animating() ? now : sooner(app.deadline(), pads.deadline());
}

void Tab::update_view() {
    const Palette& palette = presenter.palette();
    const std::tuple state{app.revision(), app.context().settings().fullscreen, presenter.playing(),
                           pointed_, palette.background.argb ^ palette.accent.argb};
    if (std::exchange(viewed_, state) != state)
        page_show_view(describe_view(app, presenter, pointed_).c_str());
}

void Tab::resize(Point pixels, float density) {
    density_ = density;
    picture_ = Image(pixels.x, pixels.y);
    lost_ = true;
}

bool Tab::move_pointer(Point pixel, Time now) {
    presenter.move_pointer(pixel, now);
    const Target target = presenter.target_at(pixel);
    pointed_ = target.action;
    return target.part != Target::Part::none;
}

void Tab::enter_text(std::string_view text, Time now) {
    if (!app.wants_text()) return;
    app.type(text, now);
    app.press({Key::enter}, now);
}

void Tab::open(const Path& path, Time now) {
    interrupt(now);
    open_from_page(app.context(), path);
    app.refresh(now);
}

void Tab::interrupt(Time now) {
    pads.forget();
    app.interrupt(now);
}

void Tab::paint(Time now) {
    const Damage damage =
        presenter.paint(picture_.canvas(), std::exchange(lost_, false), now, density_);
    for (const Rect part : damage.parts())
        page_put_pixels(for_canvas(picture_, part).data(), part.x, part.y, part.w, part.h);
}

/// The sounds that start together are mixed to their end, so a slow frame cannot break one up.
void Tab::play_cues() {
    const Settings& settings = app.context().settings();
    const std::vector<Cue> cues = app.take_cues();
    if (cues.empty() || settings.mute || settings.volume == 0) return;

    mixer_.set_volume(settings.volume);
    for (const Cue cue : cues) {
        const auto place = static_cast<std::size_t>(cue);
        if (!learnt_[place]) mixer_.learn(cue, synthesise(cue));
        learnt_.set(place);
        mixer_.play(cue);
    }
    constexpr std::size_t block = 2048;
    std::vector<float> samples;
    while (!mixer_.silent()) {
        samples.resize(samples.size() + block);
        mixer_.mix(std::span(samples).last(block));
    }
    page_play(samples.data(), samples.size(), sample_rate);
}

}  // namespace serpiente
