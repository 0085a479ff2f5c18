#include "terminal/layouts.hpp"

#include <gmock/gmock.h>

#include <clocale>
#include <random>
#include <set>

#include "app/screens/screens.hpp"
#include "app/ui/xray.hpp"
#include "formats/text.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"
#include "support/battlesnake_play.hpp"
#include "support/temp_folder.hpp"
#include "terminal/board.hpp"
#include "terminal/keyboard.hpp"

namespace serpiente::terminal {
namespace {

using testing::HasSubstr;

constexpr Abilities rich{true, 256};
constexpr std::array all_abilities{rich, Abilities{true, 8}, Abilities{true, 0},
                                   Abilities{false, 256}, Abilities{false, 0}};

std::string text_of(const Surface& surface) {
    std::u32string text;
    for (int y = 0; y < surface.bounds().h; ++y) {
        for (int x = 0; x < surface.bounds().w; ++x) {
            if (const char32_t c = surface.at({x, y}).character; c != Glyph::right_half) text += c;
        }
        text += U'\n';
    }
    return to_utf8(text);
}

Surface blank(Point size, Abilities can) { return {size, can, palette_for("garden", can.colors)}; }

std::vector<Fact> facts_of(const Page& page) {
    if (const auto* help = page.as<HelpBody>()) return help->topics;
    if (const auto* records = page.as<RecordsBody>())
        return std::get<StatisticsPanel>(records->panel).figures;
    return {};
}

class InATerminal : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
        app.open(title_screen(app.context()), now);
    }

    void play(const GameChoice& choice, Mode mode = Mode::free) {
        PlayRequest match{plan_game(choice, find_maze(choice.maze, folders))};
        match.header.mode = mode;
        app.open(play_screen(app.context(), match), now);
    }

    void strike(Key key) { keyboard.handle({key}, app, now); }

    /// Lets time pass as the loop would.
    void pass(Duration time) {
        const TimePoint end = now + time;
        while (now < end) {
            now = std::max(now + 1ms, *sooner(end, sooner(app.deadline(), keyboard.deadline())));
            keyboard.advance(app, now);
            app.advance(now);
        }
    }

    std::string screen(Point size = {80, 24}, Abilities can = rich) {
        Surface surface = blank(size, can);
        fits = draw_page(surface, app.page(), app.scene());
        return text_of(surface);
    }

    [[nodiscard]] int steps() const { return app.scene().game->steps(); }

    TempFolder home;
    Folders folders{home.path() / "config", home.path() / "data"};
    App app{folders, {}};
    Keyboard keyboard;
    TimePoint now{1h};
    bool fits = false;
};

TEST_F(InATerminal, EveryPageOfTheTitleMenuIsWholeAt80By24InBothLanguages) {
    for (const char* language : {"es", "en"}) {
        app.context().preferences.change([&](Settings& settings) { settings.language = language; });
        app.refresh(now);
        const int count = static_cast<int>(app.page().items.size());
        for (int item = 0; item < count - 1; ++item) {
            for (const Abilities can : all_abilities) screen({80, 24}, can);
            EXPECT_THAT(screen(), HasSubstr(app.page().items.at(item).label));
            app.click({Target::Part::item, item}, now);

            const Page& page = app.page();
            const std::string shown = screen();
            EXPECT_EQ(fits, !page.is<EditorBody>()) << shown;
            if (fits) {
                for (const MenuItem& row : page.items) {
                    if (row.kind != MenuItem::Kind::style) {
                        EXPECT_THAT(shown, HasSubstr(row.label));
                    }
                }
                for (const Fact& fact : facts_of(page)) {
                    EXPECT_THAT(shown, HasSubstr(std::string(split(fact.text, ' ').back())));
                }
                EXPECT_THAT(shown, testing::Not(HasSubstr("…")));
            }
            app.context().navigator.close();
            app.refresh(now);
        }
    }
}

TEST_F(InATerminal, EveryBuiltInMazeFits80By24EvenWithoutColour) {
    for (const MazeSummary& maze : list_mazes(folders).mazes) {
        play({.maze = maze.id});
        screen({80, 24}, {});
        EXPECT_TRUE(fits) << maze.id;
    }
}

TEST_F(InATerminal, TheXrayHasWholeCardsAt80By24ForEveryRuleSetInBothLanguages) {
    app.context().xray = true;
    for (const char* language : {"es", "en"}) {
        app.context().preferences.change([&](Settings& settings) { settings.language = language; });
        for (const RuleSet* set : rule_sets) {
            if (set->rules.battlesnake) continue;  // After one step, its snake has no neck.
            play({.rules = std::string(set->name), .seed = 1}, Mode::practice);
            pass(1s);  // Or else the key would seem to be held.
            strike(Key::up);
            const std::string shown = screen();
            const Xray xray = xray_of(*app.scene().game);
            for (const XrayCard& card : {xray.neck, xray.tail, xray_counters(app.scene())}) {
                for (const XrayRow& row : card.rows) EXPECT_THAT(shown, HasSubstr(row.label + ' '));
            }
            EXPECT_THAT(shown, HasSubstr("01001  9"));
            EXPECT_THAT(shown, HasSubstr("cola 7→ 9↑ 1"));
            if (set == &xsnake_rules) continue;  // Its cells are too small to hold numbers.
            for (const std::string& words : pantalla_legend())
                EXPECT_THAT(screen({80, 30}), HasSubstr(words));
        }
    }
}

TEST_F(InATerminal, HazardsAndHealthShowWithAnyAbilities) {
    app.open(play_screen(app.context(), {quick_royale(1)}), now);
    EXPECT_THAT(screen(), HasSubstr("Health ♥12━━━━━━━━━━"));
    strike(Key::up);
    pass(170ms);
    for (const Abilities can : all_abilities)
        EXPECT_THAT(screen({80, 16}, can), HasSubstr(can.unicode ? "╱╱" : "^^"));
    EXPECT_THAT(screen({80, 24}, {}), HasSubstr("Health +10========="));
}

TEST_F(InATerminal, SixSnakesHaveTheirHealthUnderThemBesideTheFirstCard) {
    play({.rules = "battlesnake", .seed = 1, .rivals = 5});
    EXPECT_THAT(screen(), testing::ContainsRegex("0:00 *\n( *♥100(━)*){6}"));
}

TEST_F(InATerminal, NamesAreNotCutWhileTheCardsRoomIsFree) {
    play({.rules = "battlesnake-constrictor", .seed = 1, .rivals = 3});
    EXPECT_THAT(screen(), HasSubstr("Mamba 3"));
}

TEST_F(InATerminal, ALongNoteIsCutAndChangesNothingOnTheBoard) {
    const Game game(plan_game({.size = Point{11, 11}, .players = 3}, find_maze("empty", {})).setup);
    std::string wide;
    for (std::size_t i = 0; i < max_note_characters; ++i) wide += "蛇";
    const auto draw = [&](Point size, std::string_view note) {
        Surface surface = blank(size, rich);
        draw_page(surface, {.body = ReplayBody{}}, {.game = &game, .notes = {note, "", "left"}});
        return surface;
    };
    // In the first the notes are beside the board, and in the second under it.
    for (const auto& [size, board] : {std::pair(Point{80, 24}, Area{0, 0, 26, 24}),
                                      std::pair(Point{50, 24}, Area{0, 0, 50, 14})}) {
        const Surface silent = draw(size, "");
        const Surface talking = draw(size, wide);
        EXPECT_THAT(text_of(talking), testing::AllOf(HasSubstr("蛇…"), HasSubstr("left")));
        for (int i = 0; i < board.w * board.h; ++i)
            ASSERT_EQ(talking.at({i % board.w, i / board.w}),
                      silent.at({i % board.w, i / board.w}));
    }
}

TEST_F(InATerminal, TheXrayWritesWhatItsCellsHaveRoomFor) {
    play({.size = Point{8, 6}, .seed = 1}, Mode::practice);
    strike(Key::x);
    strike(Key::right);
    EXPECT_THAT(screen({80, 24}, {}), HasSubstr(" 2 0 710 2 0"));
    EXPECT_THAT(screen(), HasSubstr("  7→ 10→  2"));
}

TEST_F(InATerminal, ACharacterThatIsNoKnownKeyStillStartsAnOriginal) {
    play({.rules = "xsnake"}, Mode::original);
    keyboard.handle({.character = U'ñ'}, app, now);
    pass(1s);
    EXPECT_EQ(steps(), 11);
    Surface surface({80, 24}, rich, palette_for(app.theme(), rich.colors));
    draw_page(surface, app.page(), app.scene());
    EXPECT_THAT(text_of(surface), testing::ContainsRegex("Points [0-9]+ +Seconds 1"));
}

TEST_F(InATerminal, APageFitsTheSizeThatItAsksForAndNoLess) {
    play({.rules = "xsnake"});
    for (const auto& [can, least] :
         {std::pair{rich, Point{80, 21}}, {Abilities{}, Point{160, 41}}}) {
        screen(least, can);
        EXPECT_TRUE(fits);
        const std::string needs = std::to_string(least.y) + ", and it is";
        EXPECT_THAT(screen(least - Point{1, 0}, can), HasSubstr(needs));
        EXPECT_THAT(screen(least - Point{0, 1}, can), HasSubstr(needs));
    }
}

TEST_F(InATerminal, AnyPageAtAnySizeHoldsOnlyWhatTheTerminalCanShow) {
    constexpr std::array keys{Key::up,    Key::down,  Key::down,   Key::left, Key::right,
                              Key::enter, Key::enter, Key::escape, Key::tab};
    app.context().preferences.change(
        [](Settings& settings) { settings.name = "\033[31m蛇\u009b\u0301ñ"; });
    std::mt19937 random(1);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    std::set<std::size_t> seen;
    for (int i = 0; i < 600; ++i) {
        if (i % 25 == 0) {
            app.open(title_screen(app.context()), now);
            app.click({Target::Part::item, i / 25 % static_cast<int>(app.page().items.size())},
                      now);
        }
        strike(keys.at(below(keys.size())));
        pass(150ms);
        const Abilities can = all_abilities.at(below(all_abilities.size()));
        const std::string shown = screen({1 + below(130), 1 + below(50)}, can);
        if (fits) seen.insert(app.page().body.index());
        for (const char32_t c : code_points(shown)) {
            ASSERT_TRUE(c == '\n' || (c >= ' ' && c < 0x7F) || (can.unicode && c >= 0xA0)) << shown;
        }
    }
    EXPECT_GE(seen.size(), 5U);
}

TEST_F(InATerminal, ABoardInAsciiShowsEverythingOnIt) {
    const auto maze = std::make_shared<Maze>(
        std::vector<std::string>{"########", "..>.....", "#A###a.#", "########"});
    const Game game({.maze = maze, .seed = 1});
    Game ghost = game;
    for (int i = 0; i < 2; ++i) ghost.step({});
    const std::array route{maze->cell({5, 1}), maze->cell({6, 1})};

    Surface surface = blank({16, 4}, {});
    draw_board(surface, {}, 2, *maze, {.game = &game, .ghosts = {&ghost}, .route = route});
    EXPECT_EQ(text_of(surface),
              "################\n"
              "[][]:>::::~ ~ . \n"
              "##@A######>a()##\n"
              "################\n");
}

TEST_F(InATerminal, SixSnakesDifferWithoutColour) {
    for (const Abilities can : all_abilities) {
        std::set<std::u32string> patterns;
        for (int snake = 0; snake < max_snakes; ++snake) {
            const Line line = swatch(blank({1, 1}, can), snake_id(snake));
            patterns.insert({line[0].character, line[1].character});
        }
        EXPECT_EQ(patterns.size(), std::size_t{max_snakes});
    }
}

TEST_F(InATerminal, ATapRewindsOneStepAndAHeldKeyUntilItIsLetGo) {
    play({.size = Point{200, 10}, .speed = 9}, Mode::practice);
    strike(Key::right);
    pass(3s);
    const int start = steps();
    strike(Key::backspace);
    pass(500ms);  // As long as a keyboard waits before it repeats.
    EXPECT_EQ(steps(), start - 1);

    for (int i = 0; i < 30; ++i) {
        strike(Key::backspace);
        pass(33ms);
    }
    pass(Keyboard::quiet_time);
    const int stop = steps();
    EXPECT_NEAR(start - stop, 16, 2);
    pass(2s);
    EXPECT_EQ(steps(), stop);
}

TEST_F(InATerminal, AHeldEscapeGoesBackOnceAndDoesNotQuit) {
    app.open(help_screen(app.context()), now);
    for (int i = 0; i < 20; ++i) {
        strike(Key::escape);
        pass(33ms);
    }
    EXPECT_TRUE(app.page().is<TitleBody>());
    EXPECT_FALSE(app.context().navigator.quitting());
}

TEST_F(InATerminal, LettersInEitherCaseAndTheKeypadsDigitsSteer) {
    play({});
    for (const auto& [character, heading] : {std::pair{U'W', Direction::up},
                                             {U'd', Direction::right},
                                             {U'5', Direction::down},
                                             {U'j', Direction::left}}) {
        keyboard.handle({.character = character}, app, now);
        pass(131ms);
        EXPECT_EQ(app.scene().game->snake(first_snake).heading, heading);
    }
}

}  // namespace
}  // namespace serpiente::terminal
