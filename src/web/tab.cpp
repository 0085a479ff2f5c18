#include "web/tab.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "draw/pages/logo.hpp"
#include "formats/text.hpp"
#include "store/assets.hpp"
#include "store/drafts.hpp"
#include "web/page.hpp"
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

/// Copies a maze into the player's folder, unless the same one is there.
void keep_maze(const Folders& folders, const Path& path) {
    MazeEntry maze = find_maze(path.string(), folders);
    maze.file.set("name", maze.name());
    const std::string text = format_maze(maze.file);
    const auto is_same = [&](const Path& kept) { return read_file(kept, max_maze_bytes) == text; };
    if (std::ranges::none_of(list_folder(folders.mazes()), is_same))
        write_file(new_maze_path(folders, maze.name()), text);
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
    host.copy_text = [](const std::string& text, const Host::Outcome& done) {
        page_copy(text.c_str());
        done(true);
    };
    // A page may fill the screen only when the player has just asked it to.
    host.override_settings = [](Settings& settings) { settings.fullscreen = false; };
    host.report = [](const std::string& problem) { std::fputs((problem + '\n').c_str(), stderr); };
    host.show_files = [this] { page_show_files(describe_files(app.context()).c_str()); };
    return host;
}

std::optional<Time> Tab::frame(Time now) {
    presenter.advance(now);
    paint(now);
    play_cues();
    return presenter.animating() ? now : app.deadline();
}

void Tab::update_view() {
    const Palette& palette = presenter.palette();
    const std::tuple state{app.revision(), app.context().settings().fullscreen, pointed_,
                           palette.background.argb ^ palette.accent.argb};
    if (std::exchange(viewed_, state) != state)
        page_show_view(describe_view(app, palette, pointed_).c_str());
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
    Context& context = app.context();
    app.interrupt(now);
    context.attempt(tr("That file cannot be opened."), [&] {
        open_file(context, path);
        if (is_maze_file(path.string()) && path.parent_path() != context.folders().mazes())
            keep_maze(context.folders(), path);
    });
    app.refresh(now);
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
