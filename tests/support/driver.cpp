#include "support/driver.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <utility>

#include "app/text/translation.hpp"
#include "frontend/clock.hpp"
#include "play/new_game.hpp"
#include "play/seats.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

Key key_called(std::string_view name) {
    static const std::map<std::string_view, Key> buttons{
        {"PadUp", Key::pad_up},     {"PadRight", Key::pad_right}, {"PadDown", Key::pad_down},
        {"PadLeft", Key::pad_left}, {"PadA", Key::pad_a},         {"PadB", Key::pad_b},
        {"PadX", Key::pad_x},       {"PadY", Key::pad_y},         {"PadStart", Key::pad_start}};
    return buttons.contains(name) ? buttons.at(name) : parse_key(name).value();
}

Platform reporting_to(std::vector<std::string>& reports, const std::string& utc,
                      Platform platform) {
    platform.report = [&reports](const std::string& report) { reports.push_back(report); };
    platform.utc_now = [&utc] { return utc.empty() ? utc_now() : utc; };
    return platform;
}

}  // namespace

Driver::Driver(const Folders& folders, Platform platform)
    : app(folders, reporting_to(reports, utc, std::move(platform))) {
    app.context().now = now;
    app.open(title_screen(app.context()), now);
    finish_reading();
}

Driver::~Driver() { set_language("en"); }

void Driver::start(PlayRequest match) {
    app.open(play_screen(app.context(), std::move(match)), now);
    finish_reading();
}

void Driver::drop(const Path& file) {
    app.drop_file(file.string(), now);
    finish_reading();
}

void Driver::press(std::string_view keys) {
    for (const std::string_view key : split(keys, ' ')) {
        hold(key);
        release(key);
    }
}

void Driver::hold(std::string_view key) {
    app.press({key_called(key)}, now);
    finish_reading();
}

void Driver::repeat(std::string_view key) { app.press({key_called(key), 0, true}, now); }
void Driver::release(std::string_view key) { app.release({key_called(key)}, now); }

void Driver::click(std::string_view label, Target::Part part) {
    wait_out_double_click();
    app.click({part, place_of(label)}, now);
    finish_reading();
}

void Driver::click_under_more(std::string_view label) {
    click(tr("More"));
    click(label);
}

void Driver::open_latest_scores() {
    click(tr("Records"));
    settle();
    if (page().items.size() > 2) click(page().items[2].label);
    settle();
}

void Driver::wait_out_double_click() {
    while (app.ignores_clicks(now)) wait(10ms);
}

void Driver::wait(Duration length) {
    const TimePoint end = now + length;
    for (auto due = app.deadline(); due && *due < end; due = app.deadline()) {
        skip(std::max(*due - now, 0ns));
    }
    skip(end - now);
}

void Driver::skip(Duration length) {
    if (std::exchange(noted_, page().notice) != page().notice && !noted_.empty())
        unread_.push_back(noted_);
    const auto notice_ends = app.context().notices.deadline();
    now += length;
    app.advance(now);
    // The next notice may say the same.
    if (app.context().notices.deadline() != notice_ends) noted_.clear();
}

void Driver::play_out(std::string_view key) {
    settle();
    press(key);
    wait(2s);
    settle();
}

void Driver::settle() {
    for (Worker* writer : app.context().storage.writers()) writer->finish();
    finish_reading();
    app.refresh(now);
}

void Driver::finish_reading() {
    // What one reading brings may start another.
    for (int revision = -1;
         waits_for_reading && (revision != app.revision() || app.context().progress.waiting());) {
        revision = app.revision();
        app.context().storage.reader.finish();
        app.context().storage.maze_worker.finish();
        app.refresh(now);
    }
}

std::vector<std::string> Driver::read_notices() {
    settle();
    while (!page().notice.empty() || app.context().notices.next_is_due()) wait(1s);
    return std::exchange(unread_, {});
}

void Driver::eat(int apples) {
    Seats seats({.setup = game().setup(), .autopilot = true});
    for (Game ahead = game(); ahead.running() && ahead.snake(first_snake).foods_eaten < apples;) {
        const Commands commands = seats.next_commands(ahead);
        const Direction way = ahead.predict_move(ahead.snake(first_snake), commands[0]).direction;
        ahead.step(commands);
        follow(ahead, way);
    }
}

void Driver::follow(const Game& ahead, Direction way) {
    constexpr std::array keys{"Up", "Right", "Down", "Left"};
    press(keys.at(ordinal(way)));
    for (int i = 0; i < 99 && game().steps() < ahead.steps(); ++i) wait(10ms);
}

const MenuItem& Driver::item(std::string_view label) const {
    return page().items.at(static_cast<std::size_t>(place_of(label)));
}

std::vector<std::string> Driver::labels() const {
    std::vector<std::string> labels(page().items.size());
    std::ranges::transform(page().items, labels.begin(), &MenuItem::label);
    return labels;
}

std::string Driver::selected() const {
    return page().items.at(static_cast<std::size_t>(page().selected)).label;
}

int Driver::place_of(std::string_view label) const {
    const auto found = std::ranges::find(page().items, label, &MenuItem::label);
    if (found == page().items.end()) throw std::out_of_range("no item " + std::string(label));
    return static_cast<int>(found - page().items.begin());
}

PlayRequest lane_match() {
    static const Setup setup = game_of(pure_rules.usual(), R"(
        ############
        #..........#
        #..........#
        #oo>.*.....#
        #..........#
        #..........#
        ############)")
                                   .setup();
    return {.header = {.setup = setup, .rule_set = "pure", .maze_name = "Lane"},
            .keeps_seed = true};
}

PlayRequest endless_match(int speed, int players) {
    return {
        plan_game({.rules = "pure", .wrap = true, .speed = speed, .seed = 1, .players = players},
                  find_maze("empty", {}))};
}

PlayRequest first_round_of_a_match() {
    PlayRequest match{plan_game({.seed = 1, .rivals = 1}, find_maze("empty", {}))};
    match.header.mode = Mode::versus;
    match.header.wins_needed = 3;
    return match;
}

}  // namespace serpiente
