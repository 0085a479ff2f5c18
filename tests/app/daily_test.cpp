#include "app/modes/daily_results.hpp"
#include "app/text/phrases.hpp"
#include "formats/twist_list.hpp"
#include "play/new_game.hpp"
#include "play/seats.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Daily : public AppFixture {
protected:
    void open_calendar_on(const std::string& date) {
        restart({.copy_text = [this](const std::string& text, const Platform::Outcome& done) {
            clipboard = text;
            done(true);
        }});
        player->utc = date + "T23:00:00Z";
        player->click("Daily challenge");
    }

    void win_selected_day() {
        player->press("Enter");
        player->eat(25);
        player->wait(1s);
        player->settle();
    }

    [[nodiscard]] const CalendarBody& calendar() const {
        return std::get<CalendarBody>(player->page().body);
    }

    std::string clipboard;
};

std::string challenge_of(std::string_view date) {
    const GameHeader header = daily_challenge(day_of(date));
    const Rules& rules = header.setup.rules;
    std::string text = fmt::format("{}, {}, speed {}, seed {}", header.maze_name, header.rule_set,
                                   rules.speed, header.setup.seed);
    if (const auto times = medal_times(day_of(date)))
        text += fmt::format(", {}, {} {}", format_twists(rules.twists), times->gold, times->silver);
    return text;
}

// If one of the next four fails, players of different releases would get different challenges.

TEST_F(Daily, ADateAlwaysGivesTheSameChallenge) {
    EXPECT_EQ(challenge_of("2026-12-25"),
              "Five Rooms, classic, speed 4, seed 15257402658436661154");
    EXPECT_EQ(challenge_of("2027-01-01"),
              "Open Sky, pure, speed 4, seed 7716056928609082574, warp,poison, 41000 53000");
    EXPECT_EQ(challenge_of("2027-01-02"),
              "Courtyard, pure, speed 4, seed 8358346057644950050, walls,keys,flip, 124000 157000");
    EXPECT_EQ(
        challenge_of("2040-02-29"),
        "Twin Gates, pure, speed 4, seed 5675183790054368254, walls,magnet,mines, 46000 58000");
}

TEST_F(Daily, EveryDayBefore2027KeepsTheGameOfTheFirstRelease) {
    constexpr std::array mazes{"courtyard", "open-sky", "colonnade", "twin-gates",  "five-rooms",
                               "sun-stone", "undertow", "catacombs", "serpent-coil"};
    constexpr std::array rules{"classic", "classic", "xsnake", "pure"};
    for (Day day = day_of("2025-01-01"); day < first_daily_sprint; day += days(1)) {
        Hash hash = Hash().add_text(format_day(day));
        const auto next = [&] { return hash.add(0).value(); };
        const MazeEntry maze = find_maze(mazes.at(next() % mazes.size()), {});
        const GameChoice choice{.rules = rules.at(next() % rules.size()),
                                .speed = 4 + static_cast<int>(next() % 2),
                                .seed = next()};
        ASSERT_EQ(Game(daily_challenge(day).setup).checksum(),
                  Game(plan_game(choice, maze).setup).checksum())
            << format_day(day);
        ASSERT_FALSE(medal_times(day));
    }
}

TEST_F(Daily, TenYearsOfSprintsNeverChangeAndNoTwoDaysRunningShareTheirTwists) {
    Hash all;
    TwistSet before;
    for (Day day = first_daily_sprint; day < day_of("2037-01-01"); day += days(1)) {
        const serpiente::Setup setup = daily_challenge(day).setup;
        const MedalTimes times = medal_times(day).value();
        ASSERT_NE(std::exchange(before, setup.rules.twists), setup.rules.twists);
        ASSERT_EQ(setup.rules.goal, 25);
        all.add_all(setup.score_table_id(), setup.seed, times.gold, times.silver);
    }
    EXPECT_EQ(all.value(), 901594958155181399U);
}

TEST_F(Daily, ItsNineMazesNeverChange) {
    std::set<std::string> mazes;
    for (int year = 1827; year < 2027; ++year) {
        const GameHeader header = daily_challenge(std::chrono::year(year) / 6 / 1);
        mazes.insert(fmt::format("{:016x} {}", header.setup.maze->fingerprint(), header.maze_name));
    }
    EXPECT_THAT(mazes, ElementsAre("01da871242b626b5 Undertow", "036779927368635c Sun Stone",
                                   "0c1522fde212a4c4 Catacombs", "38d6d24e89a2edc9 Twin Gates",
                                   "5742c5dbd9886ec2 Five Rooms", "61272c7a0ded1bcb Serpent Coil",
                                   "8a30e0a72b303ee9 Colonnade", "b547525a1e796fb8 Courtyard",
                                   "de2937a7ecf1d2f4 Open Sky"));
}

TEST_F(Daily, NoFileInTheWorkingFolderCanStandInForItsMaze) {
    const std::string usual = challenge_of("2026-12-25");
    for (const MazeSummary& maze : list_mazes(home.folders()).mazes) {
        home.write(maze.id, ".....\n..>..\n.....\n.....\n");
        home.write("mazes/" + maze.id + ".maze", ".....\n..>..\n.....\n.....\n");
    }
    const Path folder = std::filesystem::current_path();
    std::filesystem::current_path(home.path());
    EXPECT_EQ(challenge_of("2026-12-25"), usual);
    std::filesystem::current_path(folder);
}

TEST_F(Daily, TheResultIsSharedAsALineAndALink) {
    std::string clipboard;
    restart({.copy_text = [&](const std::string& text, const Platform::Outcome& done) {
        clipboard = text;
        done(true);
    }});
    PlayRequest match = lane_match();
    match.header.mode = Mode::daily;
    match.header.level = "2026-12-25";
    player->start(match);
    player->play_out("Right");
    player->click("Share");
    EXPECT_THAT(clipboard, StartsWith("Serpiente 2026-12-25 · Lane · score 1 · length 4 · 0:01\n"
                                      "serpiente:#g1-"));
}

TEST_F(Daily, TheAutopilotFinishesASampleOfDaysMostlyInGoldTime) {
    int finished = 0;
    int golds = 0;
    for (int i = 0; i < 50; ++i) {
        const Day day = first_daily_sprint + days(7 * i);
        Game game(daily_challenge(day).setup);
        Seats seats({.setup = game.setup(), .autopilot = true});
        while (game.running() && game.steps() < 3000) game.step(seats.next_commands(game));
        if (game.status() != Status::won) continue;
        ++finished;
        golds += int{medal_times(day)->medal_for(game.milliseconds()) == Medal::gold};
    }
    EXPECT_GE(finished, 49);
    EXPECT_GE(golds, 45);
}

TEST_F(Daily, AMedalAllowsItsTimeExactly) {
    const MedalTimes times{.gold = 50'000, .silver = 64'000};
    EXPECT_EQ(times.medal_for(50'000), Medal::gold);
    EXPECT_EQ(times.medal_for(50'001), Medal::silver);
    EXPECT_EQ(times.medal_for(64'000), Medal::silver);
    EXPECT_EQ(times.medal_for(64'001), Medal::bronze);
}

TEST_F(Daily, AStreakLastsUntilAWholeDayIsMissed) {
    std::set<Day> played;
    for (const char* date : {"2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01"})
        played.insert(day_of(date));
    EXPECT_EQ(count_streaks(played, day_of("2027-01-01")).current, 2);
    EXPECT_EQ(count_streaks(played, day_of("2027-01-02")).current, 2);
    EXPECT_EQ(count_streaks(played, day_of("2027-01-03")).current, 0);
    EXPECT_EQ(count_streaks(played, day_of("2027-01-03")).best, 3);
}

TEST_F(Daily, TheCalendarOpensOnTodayAndReachesEarlierMonthsButNoLaterDay) {
    open_calendar_on("2027-01-02");
    EXPECT_THAT(player->labels(), ElementsAre("", "1", "2"));
    EXPECT_EQ(calendar().first_weekday, 4);
    EXPECT_EQ(calendar().today, 2);
    player->press("Right Down PageDown");
    EXPECT_EQ(player->selected(), "2");

    player->press("Up");
    EXPECT_EQ(player->item("").value, "December 2026");
    EXPECT_EQ(player->selected(), "26");
    EXPECT_EQ(calendar().today, 0);
    EXPECT_TRUE(calendar().targets.empty());
    player->click("", Target::Part::less);
    EXPECT_EQ(calendar().days, 30);
    player->press("Enter");
    EXPECT_EQ(player->game().setup().seed, daily_seed(day_of("2026-11-30")));
}

TEST_F(Daily, AFingerShowsADayWithOneTapAndPlaysItWithAnother) {
    open_calendar_on("2027-01-09");
    player->app.context().keys.finger_in_use = true;
    player->click("3");
    EXPECT_THAT(calendar().caption, HasSubstr("2027-01-03"));
    player->click("3");
    EXPECT_EQ(player->game().setup().seed, daily_seed(day_of("2027-01-03")));
}

TEST_F(Daily, AStreakRunsFromAGameForPointsIntoTheSprints) {
    open_calendar_on("2026-12-31");
    player->press("Enter");
    player->eat(1);
    player->press("R Escape Escape");
    player->settle();
    EXPECT_TRUE(player->item("31").on);
    EXPECT_EQ(player->item("31").medal, Medal::none);

    open_calendar_on("2027-01-01");
    EXPECT_EQ(calendar().streaks, "Streak: 1 day · best: 1");
    win_selected_day();
    EXPECT_EQ(player->page().title, "Gold medal");
    EXPECT_THAT(player->page().text(), HasSubstr("Attempt 1. Streak: 2 days."));
    player->click("Share");
    const std::string time = sprint_time_text(player->game().milliseconds());
    EXPECT_EQ(clipboard.substr(0, clipboard.find('\n')),
              "Serpiente 2027-01-01 · Open Sky · Warp, Poison · " + time + " · Gold medal");

    player->click("Menu");
    EXPECT_EQ(player->item("1").medal, Medal::gold);
    EXPECT_EQ(calendar().streaks, "Streak: 2 days · best: 2");
    EXPECT_EQ(calendar().note, "Your best is " + time + ". 1 attempt.");
}

TEST_F(Daily, APastDayEarnsAMedalButNoStreak) {
    open_calendar_on("2027-01-02");
    player->press("Left");
    win_selected_day();
    EXPECT_THAT(player->page().text(), Not(HasSubstr("Streak")));
    player->click("Menu");
    EXPECT_EQ(player->item("1").medal, Medal::gold);
    EXPECT_EQ(calendar().streaks, "Streak: 0 days · best: 0");
}

TEST_F(Daily, ADaysBestAndAttemptsAreThoseOfItsOwnSeed) {
    open_calendar_on("2027-01-01");
    PlayRequest other{daily_challenge(first_daily_sprint)};
    other.header.setup.seed = 1;
    player->start(other);
    player->eat(25);
    ASSERT_EQ(player->game().status(), Status::won);

    open_calendar_on("2027-01-01");
    EXPECT_FALSE(player->item("1").on);
    EXPECT_EQ(calendar().streaks, "Streak: 0 days · best: 0");
    player->press("Enter");
    EXPECT_FALSE(player->app.scene().sprint->behind);
    player->eat(25);
    EXPECT_THAT(player->page().text(), HasSubstr("Attempt 1."));
}

}  // namespace
}  // namespace serpiente
