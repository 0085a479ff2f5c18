#include "app/app.hpp"

#include <tuple>
#include <utility>

#include "app/screens/screens.hpp"
#include "app/ui/menu_controls.hpp"
#include "store/campaign.hpp"

namespace serpiente {
namespace {

/// What a direction on the screen is in the game, on a board that is shown turned.
Input turned_back(Input input) {
    if (input.direction() != Direction::none)
        input.action = action_of(clockwise(input.direction()));
    return input;
}

}  // namespace

App::App(Folders folders, Platform platform) : context_(std::move(folders), std::move(platform)) {}

void App::open(std::unique_ptr<Screen> screen, TimePoint now) {
    respond(now, [&] { context_.navigator.open(std::move(screen)); });
}

void App::press(Press press, TimePoint now) {
    // A key that arrives just after a step was due still counts for that step. After a stall,
    // though, the player was not looking at this state of the game.
    context_.now = now;
    if (const auto due = top().deadline(); due && now - *due > 100ms) advance(now);

    context_.keys.gamepad_in_use = is_pad_button(press.key);
    respond_to_input(now, [&] {
        const auto read = page_.is_steered() ? interpret : interpret_in_menu;
        if (!top().capture(press)) dispatch(read(press, context_.settings().keys));
    });
}

void App::release(Press press, TimePoint now) {
    respond(now, [&] { top().release(interpret(press, context_.settings().keys)); });
}

void App::type(std::string_view text, TimePoint now) {
    respond_to_input(now, [&] { top().type(text); });
}

void App::hover(Target target, TimePoint now) {
    using enum Target::Part;
    const bool on_item = target.part == item || target.part == less || target.part == more;
    if (!on_item || target.item == page_.selected || target.item >= std::ssize(page_.items)) return;
    respond_to_input(now, [&] { top().selected = page_.resolve({target.item}); });
}

void App::click(Target target, TimePoint now) {
    if (target.part == Target::Part::none || ignores_clicks(now)) return;
    hover(target, now);
    // Cards come and go within one screen, and each has its own title.
    const auto showing = [this] { return std::tuple(screens_shown_, page_.title); };
    const auto before = showing();
    respond_to_input(now, [&] { use(target); });
    if (showing() != before) clicks_ignored_until_ = now + double_click_time;
}

void App::use(Target target) {
    switch (target.part) {
        using enum Target::Part;
        case none:
            return;
        case item:
            if (target.item != page_.selected) return;  // It was on a page that has since changed.
            return dispatch({.action = Action::confirm, .by_pointer = true});
        case less:
        case more:
            return MenuControls{context_, top(), page_}.adjust(target.part == more ? 1 : -1);
        case key:
            if (top().capture({key_for(target.action, context_.settings().keys, false)})) return;
            dispatch({target.action});
            return top().release({target.action});
        case timeline:
            return top().seek(target.position);
    }
}

void App::point(Pointer pointer, TimePoint now) {
    if (pointer.phase == Pointer::Phase::down && ignores_clicks(now)) return;
    respond_to_input(now, [&] { top().point(pointer); });
}

void App::scroll(int items, TimePoint now) {
    respond_to_input(now,
                     [&] { MenuControls{context_, top(), page_}.select(page_.selected + items); });
}

void App::go_back(TimePoint now) {
    respond_to_input(now, [&] {
        if (!top().handle_browser_back()) use({.part = Target::Part::key, .action = Action::back});
    });
}

int App::depth() const { return context_.navigator.size() - 1 + int{page_.is_steered()}; }

void App::drop_file(const std::string& path, TimePoint now) {
    interrupt(now);
    respond_to_input(now, [&] { open_file(context_, path); });
}

void App::refresh(TimePoint now) {
    respond(now, [] {});
}

void App::interrupt(TimePoint now) {
    soundtrack_.interrupt();
    respond(now, [&] { top().interrupt(); });
}

void App::advance(TimePoint now) {
    const NoDiskAccess guard;
    context_.now = now;
    bool changed = false;
    for (const auto& screen : context_.navigator.screens()) {
        if (is_running(*screen) && screen->advance()) changed = true;
    }
    const auto due = own_deadline();
    if (changed || context_.notices.next_is_due() || (due && now >= *due)) update();
}

std::optional<TimePoint> App::deadline() const {
    std::optional<TimePoint> next = own_deadline();
    for (const auto& screen : context_.navigator.screens()) {
        if (is_running(*screen)) next = sooner(next, screen->deadline());
    }
    return next;
}

std::optional<TimePoint> App::own_deadline() const {
    return sooner(context_.notices.deadline(), sooner(context_.storage.deadline(), next_update_));
}

Scene App::scene() const {
    Scene scene = top().scene();
    if (scene.game != nullptr) scene.landscape = landscape_of(*scene.game);
    if (!scene.as_published) scene.style = look().style.value_or(context_.settings().style);
    return scene;
}

std::string App::theme() const {
    const std::string_view theme = look().theme;
    return theme.empty() ? context_.settings().theme : std::string(theme);
}

std::vector<Sound> App::take_sounds() {
    if (!context_.sounds.empty())
        soundtrack_.arrange(context_.sounds, tune_for(page_, scene()), context_.now);
    if (board_turned_) {  // The game's left and right are then the screen's bottom and top.
        for (Sound& sound : context_.sounds) sound.pan = 0;
    }
    return std::exchange(context_.sounds, {});
}

Music App::music(TimePoint now) const {
    return soundtrack_.music(page_, scene(), context_.settings(), now);
}

void App::respond(TimePoint now, const std::function<void()>& event) {
    const NoDiskAccess guard;
    context_.now = now;
    event();
    update();
}

void App::respond_to_input(TimePoint now, const std::function<void()>& event) {
    soundtrack_.note_input(now);
    respond(now, event);
}

void App::dispatch(Input input) {
    if (board_turned_ && page_.is_steered()) input = turned_back(input);
    if (input.action == Action::mute || input.action == Action::fullscreen) {
        if (input.repeat) return;
        const auto flag = input.action == Action::mute ? &Settings::mute : &Settings::fullscreen;
        context_.preferences.change(
            [&](Settings& settings) { settings.*flag = !(settings.*flag); });
        context_.play(SoundEffect::menu_select);
    } else if (!top().handle(input)) {
        MenuControls{context_, top(), page_, places_}.handle(input);
    }
}

/// Opens and closes the screens that have been asked for.
void App::change_screens() {
    Navigator& navigator = context_.navigator;
    while (navigator.has_requests()) {
        navigator.carry_out_requests();
        if (navigator.empty()) {
            if (!context_.platform.has_menu) navigator.quit();
            navigator.open(title_screen(context_));  // There must be a page until the end.
        } else {
            top().appear();
        }
        places_.clear();
        ++screens_shown_;
        ++revision_;
    }
}

void App::announce_progress() {
    const std::string news = context_.progress.take_news();
    if (news.empty()) return;
    context_.notices.show_next(news);
    context_.play(SoundEffect::achievement);
}

/// Carries out what screens have asked for, and asks the top one for its page.
void App::update() {
    constexpr Duration poll_interval = 20ms;
    context_.progress.update();
    do {
        change_screens();
        const bool waiting = top().update() || context_.progress.waiting();
        next_update_ = waiting ? std::optional(context_.now + poll_interval) : std::nullopt;
    } while (context_.navigator.has_requests());
    context_.storage.check_saves(context_.now, context_.notices);

    Page page = top().page();
    // News waits until it cannot cover a board that is being played.
    if (!page.has_board() || page.is<ResultCard>()) announce_progress();
    context_.notices.advance(context_.now);
    top().selected = page.resolve(top().selected);
    page.selected = top().selected.index;
    if (!page.is_steered()) context_.keys.show_menu_arrows(page.hints);
    if (!context_.notices.current().empty()) page.notice = context_.notices.current();
    page.for_finger = context_.keys.finger_in_use;
    if (page.for_finger) page.touch = context_.settings().touch;
    if (page.items.size() != page_.items.size() || page.title != page_.title) places_.clear();
    if (page != page_) ++revision_;
    page_ = std::move(page);
}

}  // namespace serpiente
