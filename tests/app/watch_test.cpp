#include "app/catch_up.hpp"
#include "play/new_game.hpp"
#include "play/playback.hpp"
#include "store/game_scan.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

class Watch : public AppFixture {
protected:
    void watch(Point size, const std::string& rules = "pure", std::uint64_t seed = 1) {
        PlayRequest match{plan_game({.rules = rules, .size = size, .seed = seed, .autopilot = true},
                                    built_in_mazes().front())};
        player->start(std::move(match));
    }

    int steps_in(Duration length) {
        const int before = player->game().steps();
        player->wait(length);
        return player->game().steps() - before;
    }
};

TEST_F(Watch, StartsFromTheMenuAndLeavesThePlayersChoicesAlone) {
    const GameChoice before = player->settings().game;
    player->click_under_more("Watch");
    player->click("Speed");
    player->press("Enter");
    EXPECT_GT(steps_in(1s), 10);
    EXPECT_EQ(player->settings().game, before);
}

TEST_F(Watch, KeepsToEachPace) {
    watch({16, 16});
    for (const int pace : {1, 2, 4, 8, 16, 64}) {
        EXPECT_NEAR(steps_in(10 * step), 10 * pace, 1 + pace / 8.0);
        player->press("Up");
    }
}

TEST_F(Watch, KeepsToItsPaceAtAnyFrameRate) {
    for (const int hertz : {2, 10, 30, 60, 144}) {
        watch({16, 16});
        player->press("Up Up Up Up Up");
        for (int frame = 0; frame < hertz; ++frame) {
            player->now += Duration(1s) / hertz;
            catch_up(player->app, player->now, [] { return TimePoint{}; });
        }
        EXPECT_NEAR(player->game().steps(), 64 * 1s / step, 5) << hertz << " Hz";
    }
}

TEST_F(Watch, AtFullSpeedAFrameUsesItsBudgetAndLittleMoreWhateverAStepCosts) {
    for (const Duration cost : {Duration(100us), Duration(1ms), Duration(100ms)}) {
        watch({16, 16});
        player->press("Up Up Up Up Up Up Up");
        const auto work = [&] { return TimePoint(cost * player->game().steps()); };
        for (int frame = 0; frame < 3; ++frame) {
            const TimePoint before = work();
            player->now += 33ms;
            catch_up(player->app, player->now, work);
            EXPECT_GE(work() - before, catch_up_budget);
            EXPECT_LE(work() - before, std::max(cost, catch_up_budget * 3 / 2));
        }
    }
}

TEST_F(Watch, StepsThatASlowFrameHadNoTimeForDoNotPileUp) {
    watch({16, 16});
    player->press("Up Up Up Up Up");
    for (int frame = 0; frame < 20; ++frame) player->skip(step / 4);
    EXPECT_NEAR(steps_in(step), 64 * 1.25, 9);
}

TEST_F(Watch, AtFullSpeedItWinsAtOnceAndIsNeverRanked) {
    watch({8, 8});
    player->press("Up Up Up Up Up Up Up");
    player->wait(300ms);
    EXPECT_EQ(player->page().title, "A full board!");

    player->settle();
    const ScannedGames scores = read_scores(home.folders());
    ASSERT_EQ(scores.games.size(), 1U);
    EXPECT_TRUE(scores.games[0].finished());
    EXPECT_FALSE(scores.games[0].ranked());
}

TEST_F(Watch, AnotherGameKeepsAnyPaceButFullSpeed) {
    watch({8, 8});
    player->press("Up Up Up Up Up Up Up");
    player->wait(2s);
    player->click("Watch another");
    EXPECT_NEAR(steps_in(10 * step), 10, 1);

    player->press("Up Up");
    player->wait(1min);
    player->click("Watch another");
    EXPECT_NEAR(steps_in(10 * step), 40, 4);
}

TEST_F(Watch, SaysWhyItCanEndOneCellShort) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {  // Some of these games are won.
        watch({7, 7}, "conclase", seed);
        player->wait(5min);
        if (player->game().status() == Status::lost) break;
    }
    ASSERT_EQ(player->game().snake(first_snake).length, 48);
    EXPECT_EQ(player->page().title, "One cell short");
    EXPECT_THAT(player->page().text(), testing::HasSubstr("An odd number of cells"));
}

TEST_F(Watch, AStallNeitherPausesItNorIsMadeUpFor) {
    watch({8, 8});
    player->skip(1h);
    EXPECT_EQ(player->game().steps(), 2);
    EXPECT_EQ(steps_in(10 * step), 10);
}

TEST_F(Watch, ShowsOnRequestTheRouteThatItThenTakes) {
    watch({16, 16});
    EXPECT_TRUE(player->app.scene().route.empty());
    player->press("Tab");
    const auto shown = player->app.scene().route;
    const std::vector route(shown.begin(), shown.end());
    ASSERT_GT(route.size(), 2U);
    for (const Cell cell : route) {
        EXPECT_EQ(player->game().snake(first_snake).head, cell);
        player->wait(step);
    }
}

TEST_F(Watch, IsNotOfferedByContinue) {
    watch({8, 8});
    player->wait(1s);
    player->settle();
    const std::string cut_short = read_file(unfinished_file(), max_recording_bytes);
    restart();
    EXPECT_THAT(player->labels(), testing::Not(testing::Contains("Continue")));

    write_file(home.folders().unfinished() / "killed.replay", cut_short);
    restart();
    EXPECT_THAT(player->labels(), testing::Not(testing::Contains("Continue")));
}

TEST_F(Watch, InPracticeOneKeyHandsOverAndBack) {
    PlayRequest match = lane_match();
    player->start(match);
    player->press("Tab");
    EXPECT_EQ(steps_in(1s), 0) << "only in practice";

    match.header.mode = Mode::practice;
    player->start(match);
    player->press("Right Tab");
    EXPECT_EQ(steps_in(20 * step), 20);
    player->press("Tab");
    EXPECT_EQ(steps_in(1s), 0) << "it waits for the player";
    player->play_out("Up");
    EXPECT_THAT(player->page().text(), testing::HasSubstr("not ranked"));

    player->settle();
    const Recording recording = load_recording(finished_file()).recording;
    EXPECT_TRUE(recording.assisted);
    EXPECT_EQ(play_through(recording).checksum(), player->game().checksum());
}

}  // namespace
}  // namespace serpiente
