#include <nlohmann/json.hpp>

#include "app/text/phrases.hpp"
#include "app/ui/hud.hpp"
#include "play/new_game.hpp"
#include "store/campaign.hpp"
#include "store/maze_library.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A race to the lane's first apple, which is two steps ahead whatever the seed.
class Sprints : public AppFixture {
protected:
    static PlayRequest lane_sprint() {
        PlayRequest sprint = lane_match();
        sprint.header.setup.rules.goal = 1;
        return sprint;
    }

    void win_in_two_steps() { player->play_out("Right"); }

    void win_in_four_steps() {
        player->press("Up Right");
        player->wait(2 * step);
        player->play_out("Down");
    }

    void restart_run() {
        player->press("R");
        player->settle();
    }

    [[nodiscard]] std::vector<std::string> panel() const {
        std::vector<std::string> texts;
        for (const HudField& field : hud_fields(player->app.scene()))
            texts.push_back(field.text + (field.lit ? " lit" : ""));
        return texts;
    }

    [[nodiscard]] std::vector<std::string> facts() const {
        std::vector<std::string> texts;
        for (const Fact& fact : player->page().as<ResultCard>()->facts)
            texts.push_back(fact.text + ' ' + fact.heading);
        return texts;
    }
};

TEST(SprintTimes, AreShownToHundredths) {
    EXPECT_EQ(sprint_time_text(65), "0:00.06");
    EXPECT_EQ(sprint_time_text(59'990), "0:59.99");
    EXPECT_EQ(sprint_time_text(62'050), "1:02.05");
    EXPECT_EQ(sprint_time_text(3'600'000), "1:00:00.00");
    EXPECT_EQ(time_difference_text(-1040), "-1.04");
    EXPECT_EQ(time_difference_text(61'500), "+1:01.50");
    EXPECT_EQ(time_difference_text(0), "+0.00");
}

TEST(SprintTimes, ASplitHoldsUntilTheOtherGameHasHadTheNextApple) {
    const Splits best{1000, 2000, 3000};
    EXPECT_EQ(time_behind({700}, best, 1500), -300);
    EXPECT_EQ(time_behind({700}, best, 2400), 400);
    EXPECT_EQ(time_behind({1900}, best, 2400), 900);
    EXPECT_EQ(time_behind({700, 2500, 2900}, best, 2900), -100);
}

TEST_F(Sprints, TheTimeRunsBetweenStepsAndEndsOnAWholeNumberOfThem) {
    player->start(lane_sprint());
    EXPECT_THAT(panel(), ElementsAre("0/1", "0:00.00"));
    player->press("Right");
    player->wait(55ms);
    EXPECT_THAT(panel(), ElementsAre("0/1", "0:00.05"));
    player->wait(1s);
    EXPECT_THAT(panel(), ElementsAre("1/1", "0:00.26"));
    EXPECT_THAT(facts(), ElementsAre("Apples 1/1", "Time 0:00.26"));
    EXPECT_EQ(player->page().as<ResultCard>()->text, "Attempt 1.");

    player->click("Watch");
    player->press("End");
    EXPECT_THAT(panel(), ElementsAre("1/1", "0:00.26"));
}

TEST_F(Sprints, SplitsFollowTheBestTime) {
    player->start(lane_sprint());
    win_in_four_steps();
    restart_run();
    EXPECT_THAT(player->page().as<PromptCard>()->details, HasSubstr("Your best is 0:00.52."));
    win_in_two_steps();
    EXPECT_EQ(player->page().title, "A new best!");
    EXPECT_THAT(panel(), ElementsAre("1/1", "0:00.26", "-0.26 lit"));
    EXPECT_THAT(facts(), ElementsAre("Time 0:00.26", "Against best -0.26"));
    EXPECT_EQ(player->page().as<ResultCard>()->text, "Attempt 2.");

    restart_run();
    win_in_four_steps();
    EXPECT_EQ(player->page().title, "You win!");
    EXPECT_THAT(panel(), ElementsAre("1/1", "0:00.52", "+0.26"));
    EXPECT_EQ(player->app.scene().ghosts[0], nullptr);
}

TEST_F(Sprints, TablesRankWinsByTimeAndCountEveryRunWithNoHelp) {
    player->start(lane_sprint());
    win_in_four_steps();
    restart_run();
    restart_run();  // That run never began.
    player->press("Up");
    restart_run();
    player->play_out("Up");
    restart_run();
    win_in_two_steps();

    PlayRequest practice = lane_sprint();
    practice.header.mode = Mode::practice;
    player->start(practice);
    player->press("Tab");
    player->wait(9s);

    restart();
    player->open_latest_scores();
    EXPECT_EQ(player->page().as<TableBody>()->caption, "4 attempts");
    std::vector<std::string> rows;
    for (const MenuItem& item : player->page().items)
        rows.push_back(item.cells[0] + ' ' + item.cells[3]);
    EXPECT_THAT(rows, ElementsAre("1 0:00.26", "2 0:00.52", testing::StartsWith("–")));

    const auto best = nlohmann::json::parse(home.run("serpiente scores --json").out).at(0);
    EXPECT_EQ(best["milliseconds"], 260);
    EXPECT_EQ(best["goal"], 1);
    EXPECT_EQ(best["attempts"], 4);
    EXPECT_THAT(home.run("serpiente scores").out, HasSubstr("goal 1, attempts 4"));
}

TEST_F(Sprints, AGoalThatTheFieldCannotHoldIsToFillIt) {
    const auto task = [this](int goal) {
        const GameChoice choice{.rules = "pure", .size = Point{10, 9}, .goal = goal};
        player->start({plan_game(choice, find_maze("empty", {}))});
        return player->page().as<PromptCard>()->details;
    };
    EXPECT_EQ(task(87), "Eat 87 apples as fast as you can.");
    EXPECT_EQ(task(88), "Fill the board as fast as you can.");
    EXPECT_EQ(task(goal_of_all), "Fill the board as fast as you can.");
}

TEST_F(Sprints, ARunThatFallsShortHasNoRankAndIsNoBest) {
    PlayRequest sprint = lane_sprint();
    sprint.header.setup.rules.goal = 25;
    player->start(sprint);
    player->play_out("Right");
    restart_run();
    EXPECT_THAT(panel(), ElementsAre("0/25", "0:00.00"));
    const auto run = nlohmann::json::parse(home.run("serpiente scores --json").out).at(0);
    EXPECT_EQ(run["rank"], nullptr);
    EXPECT_EQ(run["assisted"], false);
}

TEST_F(Sprints, TheBestsGhostBringsItsSeedAndComesBackWithContinue) {
    restart_with_settings("sprint_ghost = true");
    player->start(lane_sprint());
    win_in_four_steps();

    PlayRequest another = lane_sprint();
    const std::uint64_t best_seed = another.header.setup.seed++;
    another.keeps_seed = false;
    player->start(another);
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(player->game().setup().seed, best_seed);
        EXPECT_NE(player->app.scene().ghosts[0], nullptr);
        restart_run();
    }

    player->press("Right");
    restart();
    player->click("Continue");
    ASSERT_NE(player->app.scene().ghosts[0], nullptr);
    EXPECT_EQ(player->app.scene().ghosts[0]->snake(first_snake).heading, Direction::up);
    win_in_two_steps();
    EXPECT_THAT(facts(), ElementsAre("Time 0:00.26", "Against best -0.26"));
    EXPECT_EQ(player->page().as<ResultCard>()->text, "Attempt 2.");

    restart_run();
    player->press("Up");
    EXPECT_EQ(player->app.scene().ghosts[0]->snake(first_snake).heading, Direction::right);
}

TEST_F(Sprints, ALevelIsNotOne) {
    for (const Level& level : campaign()) {
        player->start({.header = level.header()});
        EXPECT_FALSE(player->app.scene().sprint) << level.number;
    }
}

TEST_F(Sprints, TheAutopilotReachesAGoalWithoutFillingTheBoard) {
    PlayRequest watched = lane_sprint();
    watched.header.autopilot = true;
    player->start(watched);
    player->wait(9s);
    EXPECT_EQ(player->page().title, "Goal reached!");
}

TEST_F(Sprints, NewGameOffersAGoalAndAnyFieldAndPlayRepeatsThem) {
    player->click("Custom game");
    player->click("Goal", Target::Part::more);
    player->click("Ghost of your best");
    player->click("Field", Target::Part::more);
    EXPECT_EQ(player->item("Field").value, "24 × 21");
    player->click("Field");
    player->press("Right Down Down Left Up Left Right Right Right Right Right Right Enter");
    EXPECT_EQ(player->item("Field").value, "25 × 510");

    restart();
    EXPECT_TRUE(player->settings().sprint_ghost);
    EXPECT_THAT(player->item("Play").detail, testing::StartsWith("25 apples · Classic"));
    player->click("Play");
    EXPECT_EQ(player->game().maze().floor_size(), (Point{25, 510}));
    player->press("P");
    EXPECT_THAT(player->page().text(), HasSubstr("25 apples"));
}

using RestartKey = AppFixture;

TEST_F(RestartKey, WorksInEveryPhaseAndEndsTheGameWithNoNotice) {
    player->start(lane_match());
    for (const char* keys : {"R", "P R"}) {
        player->press("Right");
        player->wait(2 * step);
        player->press(keys);
        EXPECT_EQ(player->game().steps(), 0);
    }
    player->press("Up");
    player->wait(3 * step);
    ASSERT_FALSE(player->game().running());
    player->app.press({Key::pad_right_shoulder}, player->now);
    EXPECT_EQ(player->game().steps(), 0);

    EXPECT_THAT(player->read_notices(), IsEmpty());
    EXPECT_EQ(recordings_in(home.folders().games()).size(), 3U);
    EXPECT_THAT(recordings_in(home.folders().unfinished()), IsEmpty());
}

TEST_F(RestartKey, IsAnyKeyInAnOriginalAndNothingInAMatch) {
    PlayRequest original = endless_match();
    original.header.mode = Mode::original;
    player->start(original);
    player->press("R R");
    EXPECT_EQ(player->game().steps(), 1);
    player->press("P R");
    EXPECT_EQ(player->game().steps(), 0);

    player->start(endless_match(4, 2));
    player->press("Enter");
    player->wait(3s);
    player->press("R");
    EXPECT_EQ(player->game().steps(), 1);
}

}  // namespace
}  // namespace serpiente
