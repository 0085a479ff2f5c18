#include "monkey/monkey.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/text/translation.hpp"
#include "monkey/screen_coverage.hpp"
#include "store/themes.hpp"
#include "terminal/layouts.hpp"

namespace serpiente {
namespace {

constexpr std::array arrow_keys{Key::up, Key::right, Key::down, Key::left};
constexpr std::array other_keys{Key::enter,     Key::enter,  Key::space,   Key::tab,       Key::tab,
                                Key::backspace, Key::escape, Key::p,       Key::w,         Key::i,
                                Key::home,      Key::end,    Key::page_up, Key::page_down, Key::x};

constexpr std::array typed_texts{"a",
                                 "Ana",
                                 " ",
                                 "ñ",
                                 "e\u0301",
                                 "蛇🐍",
                                 "\"\\'#=",
                                 "{} {0} %s",
                                 "../x/",
                                 "\033[31m\n\t",
                                 "\u202E\u009B",
                                 "\xFF\xC3",
                                 "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};

/// Good files of each kind, bad ones, a folder, and one that is not there.
std::vector<Path> make_files_to_drop(const TempFolder& home) {
    const Path samples = SERPIENTE_SOURCE "/tests/golden/samples";
    std::vector<Path> files{samples / "classic.replay",
                            samples / "six-snakes.replay",
                            samples / "xsnake.replay",
                            samples / "unfinished.replay",
                            samples / "campaign/cottage.replay",
                            home.path(),
                            home / "absent.maze"};
    std::string wide;
    for (int row = 0; row < 5; ++row) wide += std::string(300, '.') + (row == 2 ? ">\n" : ".\n");
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"small.maze", "#######\n#.....#\n#..>..#\n#.....#\n#######\n"},
             {"wide.maze", wide},
             {"bad.maze", "#?#\n"},
             {"bad.replay", "\xFF\xFE not a game"}}) {
        home.write(name, text);
        files.push_back(home / name);
    }
    return files;
}

/// Something to click on, with a name that is the same whenever its page is shown.
struct Choice {
    std::string name;
    Target target;
};

/// Each item, each key in the hints, and going back.
std::vector<Choice> choices_on(const Page& page) {
    const std::string place = fmt::format("{} {}", page.body.index(), page.title);
    const auto key = [&](Action action) {
        return Choice{fmt::format("{}: key {}", place, static_cast<int>(action)),
                      {.part = Target::Part::key, .action = action}};
    };
    std::vector choices{key(Action::back)};
    for (int i = 0; const MenuItem& item : page.items)
        choices.push_back({fmt::format("{}: {}", place, item.label), {Target::Part::item, i++}});
    for (const Hint& hint : page.hints) {
        for (const KeyCap& cap : hint.keys) choices.push_back(key(cap.action));
    }
    return choices;
}

}  // namespace

Monkey::Monkey(std::uint32_t seed)
    : random_(seed), files_(make_files_to_drop(home_)), unseen_(all_screen_names()) {
    export_theme(folders().themes() / "mine");
    restart();
    draw();
}

void Monkey::act() {
    static const std::vector<std::pair<int, void (Monkey::*)()>> weighted_acts{
        {24, &Monkey::explore},     {10, &Monkey::go_back},     {40, &Monkey::tap_key},
        {6, &Monkey::hold_key},     {8, &Monkey::let_go},       {4, &Monkey::type},
        {16, &Monkey::click},       {6, &Monkey::double_click}, {6, &Monkey::drag},
        {4, &Monkey::scroll},       {2, &Monkey::drop_file},    {2, &Monkey::interrupt},
        {16, &Monkey::wait},        {12, &Monkey::play_on},     {16, &Monkey::resize},
        {5, &Monkey::change_looks}, {1, &Monkey::restart}};
    int total = 0;
    for (const auto& [weight, action] : weighted_acts) total += weight;
    int place = below(total);
    auto chosen = weighted_acts.begin();
    while ((place -= chosen->first) >= 0) ++chosen;
    (this->*chosen->second)();

    if (app().context().navigator.quitting()) restart();
    // Now and then the next input finds background work unfinished, or the picture out of date.
    if (!one_in(8)) player_->settle();
    if (!one_in(8)) draw();
    watch_finished_game();
}

void Monkey::quit() {
    if (!player_) return;
    player_->settle();
    reports_.insert(reports_.end(), player_->reports.begin(), player_->reports.end());
    presenter_.reset();
    player_.reset();
}

/// Makes several choices in a row, and prefers those that it has left alone the longest. So it soon
/// gets to every screen, even one that lies several choices deep.
void Monkey::explore() {
    for (int i = below(12); i >= 0 && !app().context().navigator.quitting(); --i) {
        pass(500ms);
        std::vector<Choice> choices = choices_on(player_->page());
        // Half are left out, so that the order varies: one choice can spoil the next.
        std::ranges::shuffle(choices, random_);
        choices.resize((choices.size() + 1) / 2);
        const Choice& choice = *std::ranges::min_element(
            choices, {}, [this](const Choice& each) { return last_chosen_[each.name]; });
        last_chosen_[choice.name] = ++choices_made_;
        app().click(choice.target, now());
        if (i == 0) return;  // After the last, `act` decides whether to wait and to draw.
        player_->settle();
        draw();
    }
}

void Monkey::go_back() {
    for (int i = below(4); i >= 0 && !player_->page().is<TitleBody>(); --i) {
        pass(500ms);
        tap({Key::escape});
    }
}

void Monkey::tap_key() {
    const Press press = any_press();
    for (int i = one_in(6) ? below(10) : 0; i >= 0; --i) tap(press);
}

void Monkey::hold_key() {
    Press press = held_.emplace_back(any_press());
    for (int i = below(8); i >= 0; --i) {
        app().press(press, now());
        pass(30ms);
        press.repeat = true;
    }
}

void Monkey::let_go() {
    for (const Press press : std::exchange(held_, {})) app().release(press, now());
}

void Monkey::type() { app().type(one_of(typed_texts), now()); }

void Monkey::click() { click_at(any_pixel(), one_in(8)); }

void Monkey::double_click() {
    const Point pixel = any_pixel();
    click_at(pixel, false);
    pass(below(400) * 1ms);
    if (one_in(2)) draw();
    click_at(pixel, false);
}

void Monkey::drag() {
    const bool secondary = one_in(4);
    Point pixel = any_pixel();
    presenter_->use_button(pixel, true, secondary, now());
    for (int i = below(5); i >= 0; --i) {
        pixel = one_in(4) ? Point{below(6000) - 3000, below(6000) - 3000} : any_pixel();
        presenter_->move_pointer(pixel, now());
        pass(20ms);
    }
    if (!one_in(5)) presenter_->use_button(pixel, false, secondary, now());
}

void Monkey::scroll() { app().scroll(one_in(4) ? below(200) - 100 : below(7) - 3, now()); }

void Monkey::drop_file() {
    std::vector<Path> files = one_in(3) ? list_folder(folders().games()) : files_;
    if (!files.empty()) app().drop_file(one_of(files).string(), now());
}

void Monkey::interrupt() { one_in(2) ? app().interrupt(now()) : app().refresh(now()); }

/// A few frames go by, or the program stalls.
void Monkey::wait() {
    if (one_in(8))
        return presenter_->advance(now() += below(3) == 0 ? Duration(1h) : Duration(400ms));
    for (int frame = below(3); frame >= 0; --frame) {
        pass(below(150) * 1ms);
        draw();
    }
}

/// Steers for a few seconds, which ends most games.
void Monkey::play_on() {
    if (!player_->page().has_board()) return type();
    for (int turn = below(4); turn >= 0; --turn) {
        tap({one_of(arrow_keys)});
        pass(below(3000) * 1ms);
    }
}

void Monkey::resize() {
    constexpr std::array limits{2, 20, 200, 400, 400, 600, 600};
    const Point most = one_in(30) ? Point{2000, 1200} : Point{one_of(limits), one_of(limits)};
    const Point size{1 + below(most.x), 1 + below(most.y)};
    picture_ = Image(size.x, size.y);
    density_ = one_of(std::array{1.F, 1.F, 1.5F, 3.F});
    pixels_lost_ = true;
}

void Monkey::change_looks() {
    const std::string theme = one_of(list_themes(folders()));
    const char* language = one_in(2) ? "en" : "es";
    app().context().preferences.change([&](Settings& settings) {
        settings.theme = theme;
        settings.language = language;
    });
    app().refresh(now());
}

/// Starts the game again, as if on a desktop, in a terminal or on a phone.
void Monkey::restart() {
    quit();
    Platform platform{.locale = one_in(2) ? "es_MX" : "", .login = one_of(typed_texts)};
    const bool phone = one_in(4);
    if (phone) platform.show_files = [] {};
    const bool in_terminal = !phone && one_in(4);
    platform.plays_sound = platform.animates = !in_terminal;
    platform.can_fill_screen = platform.reads_gamepads = !in_terminal;
    platform.owns_window = !in_terminal && !phone;
    player_.emplace(folders(), std::move(platform));
    app().context().keys.finger_in_use = phone;
    // By this clock all work is slow, so that a game at full speed takes few steps.
    presenter_.emplace(app(), [time = TimePoint{}]() mutable { return time += 5ms; });
    pixels_lost_ = true;
}

Press Monkey::any_press() {
    constexpr int pad_buttons = 11;
    switch (below(10)) {
        case 0:
            return {static_cast<Key>(below(232))};
        case 1:
            return {static_cast<Key>(static_cast<int>(Key::pad_up) + below(pad_buttons)), below(8)};
        case 2:
            return {.key = Key::s, .shortcut = one_of(std::u32string_view(U"zzyZsSnoq"))};
        case 3:
            return {parse_key(std::to_string(below(10))).value()};
        case 4:
        case 5:
        case 6:
            return {one_of(other_keys)};
        default:
            return {one_of(arrow_keys)};
    }
}

/// More often than not, one that has something to click on.
Point Monkey::any_pixel() {
    for (int tries = one_in(3) ? 0 : 20;; --tries) {
        const Point pixel{below(picture_.width()), below(picture_.height())};
        if (tries == 0 || presenter_->target_at(pixel).part != Target::Part::none) return pixel;
    }
}

void Monkey::tap(Press press) {
    app().press(press, now());
    app().release(press, now());
}

void Monkey::click_at(Point pixel, bool secondary) {
    if (!one_in(4)) presenter_->move_pointer(pixel, now());
    presenter_->use_button(pixel, true, secondary, now());
    presenter_->use_button(pixel, false, secondary, now());
}

void Monkey::pass(Duration time) {
    for (const TimePoint end = now() + time; now() < end;) {
        now() = std::min(end, std::max(now() + 30ms, app().deadline().value_or(end)));
        presenter_->advance(now());
    }
    app().take_sounds();
}

void Monkey::draw() {
    presenter_->advance(now());
    presenter_->paint(picture_.canvas(), std::exchange(pixels_lost_, false), now(), density_);
    for (const std::string& name :
         screen_names_in_window(app(), {picture_.width(), picture_.height()}))
        unseen_.erase(name);

    const terminal::Abilities can{!one_in(3), one_of(std::array{0, 8, 256, 256})};
    const Point least =
        one_in(4) ? Point{1, 1} : terminal::least_size(player_->page(), app().scene(), can);
    const Point spare = one_of(std::array<Point, 4>{{{1, 1}, {4, 4}, {50, 16}, {130, 50}}});
    terminal::Surface surface(least + Point{below(spare.x), below(spare.y)}, can,
                              terminal::palette_for(app().theme(), can.colors));
    if (terminal::draw_page(surface, player_->page(), app().scene()))
        unseen_.erase(screen_name_in_terminal(player_->page()));
}

/// A result's Watch button parses and verifies the text that the game has in memory.
void Monkey::watch_finished_game() {
    const auto watch = std::ranges::find(player_->page().items, tr("Watch"), &MenuItem::label);
    if (!player_->page().is<GameBody>() || watch == player_->page().items.end()) return;
    const std::uint64_t game = player_->game().checksum();
    if (std::exchange(last_watched_, game) == game) return;

    const Handler<> activate = watch->activate;
    activate(app().context().navigator.top());
    player_->settle();
    ASSERT_TRUE(player_->page().as<ReplayBody>()) << testing::PrintToString(player_->reports);
    if (!one_in(4)) tap({Key::escape});
}

}  // namespace serpiente
