#include "app/app.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"

namespace serpiente {
namespace {

constexpr Time notice_length = 6s;
constexpr Time writer_check_interval = 500ms;
constexpr Time poll_interval = 20ms;
constexpr Time retry_interval = 2s;
constexpr int items_per_leap = 8;

}  // namespace

App::App(Folders folders, Host host) : context_(std::move(folders), std::move(host)) {}

App::~App() = default;

void App::open(std::unique_ptr<Screen> screen, Time now) {
    context_.now = now;
    context_.open(std::move(screen));
    update();
}

void App::press(Press press, Time now) {
    // A key that arrives after a step was due still counts for it, which is only kind. After a
    // stall, though, the player was not looking at this state of the game.
    context_.now = now;
    if (const auto due = top().deadline(); due && now - *due > 100ms) advance(now);

    context_.gamepad_in_use = is_pad_button(press.key);
    if (!top().capture(press)) dispatch(interpret(press, context_.settings().keys));
    update();
}

void App::release(Press press, Time now) {
    context_.now = now;
    top().release(interpret(press, context_.settings().keys));
    update();
}

void App::type(std::string_view text, Time now) {
    context_.now = now;
    top().type(text);
    update();
}

void App::hover(Target target, Time now) {
    using enum Target::Part;
    context_.now = now;
    const bool on_item = target.part == item || target.part == less || target.part == more;
    if (!on_item || target.item == top().selected || target.item >= std::ssize(page_.items)) return;
    top().selected = target.item;
    update();
}

void App::click(Target target, Time now) {
    if (target.part == Target::Part::none || ignores_clicks(now)) return;
    hover(target, now);
    // Cards come and go within one screen, and each has its own title.
    const auto showing = [this] { return std::tuple(screens_shown_, page_.title); };
    const auto before = showing();
    use(target);
    update();
    if (showing() != before) clicks_ignored_until_ = now + double_click_time;
}

void App::use(Target target) {
    switch (target.part) {
        using enum Target::Part;
        case none:
            return;
        case item:
            if (target.item != top().selected) return;  // It was on a page that has since changed.
            return dispatch({.action = Action::confirm, .by_pointer = true});
        case less:
        case more:
            return adjust(target.part == more ? 1 : -1);
        case key:
            if (top().capture({key_for(target.action, context_.settings().keys, false)})) return;
            dispatch({target.action});
            return top().release({target.action});
        case timeline:
            return top().seek(target.position);
    }
}

void App::point(Pointer pointer, Time now) {
    if (pointer.phase == Pointer::Phase::down && ignores_clicks(now)) return;
    context_.now = now;
    top().point(pointer);
    update();
}

void App::scroll(int items, Time now) {
    context_.now = now;
    select(top().selected + items);
    update();
}

void App::drop_file(const std::string& path, Time now) {
    interrupt(now);
    context_.attempt(tr("That file cannot be opened."), [&] { open_file(context_, path); });
    update();
}

void App::refresh(Time now) {
    context_.now = now;
    update();
}

void App::interrupt(Time now) {
    context_.now = now;
    top().interrupt();
    update();
}

void App::advance(Time now) {
    context_.now = now;
    const bool changed = top().advance();
    const auto due = own_deadline();
    const bool has_news = (!notice_ends_ || context_.notice_is_urgent) && !context_.notices.empty();
    if (changed || has_news || (due && now >= *due)) update();
}

std::optional<Time> App::deadline() const {
    return sooner(screens_.back()->deadline(), own_deadline());
}

std::optional<Time> App::own_deadline() const {
    return sooner(notice_ends_, sooner(next_writer_check_, next_poll_));
}

std::vector<Cue> App::take_cues() { return std::exchange(context_.cues, {}); }

void App::dispatch(Input input) {
    if (input.action == Action::mute || input.action == Action::fullscreen) {
        if (input.repeat) return;
        const auto flag = input.action == Action::mute ? &Settings::mute : &Settings::fullscreen;
        context_.change([&](Settings& settings) { settings.*flag = !(settings.*flag); });
        context_.play(Cue::menu_select);
    } else if (!top().handle(input)) {
        work_menu(input);
    }
}

void App::work_menu(Input input) {
    const int last = static_cast<int>(page_.items.size()) - 1;
    switch (input.action) {
        case Action::left:
        case Action::right:
            if (page_.columns == 1) return adjust(input.action == Action::right ? 1 : -1);
            [[fallthrough]];
        case Action::up:
        case Action::down:
            return move_selection(input.direction());
        case Action::earlier:
            return select(top().selected - items_per_leap);
        case Action::later:
            return select(top().selected + items_per_leap);
        case Action::first:
            return select(0);
        case Action::last:
            return select(last);
        case Action::confirm:
            if (!input.repeat) activate();
            return;
        case Action::back:
            if (input.repeat) return;
            context_.play(Cue::menu_back);
            return context_.close();
        default:
            return;
    }
}

void App::select(int item) {
    item = std::max(0, std::min(item, static_cast<int>(page_.items.size()) - 1));
    if (std::exchange(top().selected, item) != item) context_.play(Cue::menu_move);
}

void App::move_selection(Direction direction) {
    const auto rows = page_.rows();
    const auto row =
        std::ranges::find_if(rows, [&](auto& r) { return r.back() >= top().selected; });
    if (row == rows.end()) return;

    const auto wrap = [](std::ptrdiff_t place, const auto& range) {
        return static_cast<std::size_t>((place + std::ssize(range)) % std::ssize(range));
    };
    const Point step = offset(direction);
    const auto& to = rows[wrap(row - rows.begin() + step.y, rows)];
    const std::ptrdiff_t column = top().selected - row->front();
    select(to[wrap(std::min(column, std::ssize(to) - 1) + step.x, to)]);
}

void App::activate() {
    if (page_.items.empty()) return;
    const Item& item = page_.items[static_cast<std::size_t>(top().selected)];
    if (!item.activate) return adjust(1);
    context_.play(Cue::menu_select);
    item.activate();
}

void App::adjust(int delta) {
    if (page_.items.empty()) return;
    const Item& item = page_.items[static_cast<std::size_t>(top().selected)];
    if (!item.adjust) return;
    item.adjust(delta);
    context_.play(Cue::menu_move);
}

void App::check_on_writers() {
    // Nothing wakes the program for this, so a disk that stays full costs nothing at rest.
    if (context_.now >= next_retry_) {
        next_retry_ = context_.now + retry_interval;
        for (Worker* writer : context_.writers()) writer->retry_saves();
    }
    const bool done =
        std::ranges::all_of(context_.writers(), [](Worker* writer) { return writer->finish(0ms); });
    next_writer_check_ = done ? std::nullopt : std::optional(context_.now + writer_check_interval);
    for (const std::string& error : context_.game_writer.take_errors()) {
        context_.notify(tr("Games cannot be saved, but you can play on."), error);
    }
    for (const std::string& error : context_.settings_writer.take_errors()) {
        context_.notify(tr("Settings cannot be saved, so they last until you quit."), error);
    }
    for (const std::string& error : context_.draft_writer.take_errors()) {
        context_.notify(tr("Unsaved work cannot be kept, so save before you leave."), error);
    }
}

/// Opens and closes the screens that have been asked for.
void App::change_screens() {
    while (!context_.moves.empty() || screens_.empty()) {
        for (auto& screen : std::exchange(context_.moves, {})) {
            if (screen) {
                screens_.push_back(std::move(screen));
            } else if (!screens_.empty()) {
                screens_.pop_back();
            }
        }
        if (screens_.empty()) screens_.push_back(title_screen(context_));
        top().appear();
        ++screens_shown_;
        ++revision_;
    }
}

/// Carries out what screens have asked for, and asks the top one for its page.
void App::update() {
    do {
        change_screens();
        next_poll_ = top().poll() ? std::optional(context_.now + poll_interval) : std::nullopt;
    } while (!context_.moves.empty());

    check_on_writers();
    std::string notice = page_.notice;
    if (notice_ends_ && context_.now >= *notice_ends_) {
        notice.clear();
        notice_ends_.reset();
    }
    const bool urgent = std::exchange(context_.notice_is_urgent, false);
    if ((urgent || !notice_ends_) && !context_.notices.empty()) {
        notice = std::move(context_.notices.front());
        context_.notices.pop_front();
        // Long enough to read.
        notice_ends_ =
            context_.now + std::clamp<Time>(std::ssize(notice) * 90ms, 2500ms, notice_length);
    }

    Page page = top().page();
    top().selected = std::max(0, std::min(top().selected, static_cast<int>(page.items.size()) - 1));
    page.selected = top().selected;
    page.notice = std::move(notice);
    if (page != page_) ++revision_;
    page_ = std::move(page);
}

}  // namespace serpiente
