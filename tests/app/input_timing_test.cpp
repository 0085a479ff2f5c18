// How the game answers keys and keeps time.

#include "formats/enum_names.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

class Controls : public AppFixture {
protected:
    /// Starts a game and takes its first step, to the right.
    void head_right() {
        player->start(endless_match());
        player->press("Right");
    }

    /// The way that each of the next steps goes.
    std::string next_steps(int count) {
        std::string ways;
        for (int i = 0; i < count; ++i) {
            player->wait(step);
            ways += command_letter(player->game().snake(first_snake).move.direction);
        }
        return ways;
    }

    /// Goes on to the moment at which the step into the wall is due.
    void reach_the_wall() {
        player->start(lane_match());
        player->press("Right");
        player->wait(7 * step);
    }
};

TEST_F(Controls, TwoKeysWithinAStepTurnOnTwoSteps) {
    head_right();
    player->press("Up Left");
    EXPECT_EQ(next_steps(3), "ULL");
}

TEST_F(Controls, EachKeyIsJudgedAgainstTheLastQueuedSoTheSnakeNeverReverses) {
    head_right();
    player->press("Down Left Right");
    EXPECT_EQ(next_steps(3), "DLL");
}

TEST_F(Controls, ATurnShowsInTheSceneBeforeItsStep) {
    head_right();
    player->wait(10ms);
    player->press("Up");
    EXPECT_EQ(player->app.scene().turning[0], Direction::up);
    EXPECT_EQ(player->game().steps(), 1);
}

TEST_F(Controls, OfTenMashedKeysOnlyThreeTurnsWait) {
    head_right();
    player->press("Up Right Down Right Up Right Down Right Up Left");
    EXPECT_EQ(next_steps(6), "URDDDD");
}

TEST_F(Controls, AHeldKeyOrThePresentWayIsNotQueuedAndGivesNoSpeed) {
    head_right();
    player->press("Right Right Right");
    player->repeat("Down");
    player->press("Up");
    EXPECT_EQ(next_steps(2), "UU");
    EXPECT_EQ(player->game().steps(), 3);
}

TEST_F(Controls, OnAzertyTheWasdPlacesSteerAndShowTheirOwnLetters) {
    restart({.key_label = [](Key key) {
        if (key == Key::w) return "Z";
        return key == Key::a ? "Q" : "";
    }});
    player->start(endless_match());
    std::string letters;
    for (const KeyCap& cap : player->page().as<PromptCard>()->keys.at(1).keys) letters += cap.text;
    EXPECT_EQ(letters, "ZQSD");

    player->press("D W A S");
    EXPECT_EQ(next_steps(3), "ULD");
}

TEST_F(Controls, ATurnAHairTooLateAtAWallStillSaves) {
    reach_the_wall();
    player->wait(52ms);
    EXPECT_NEAR(player->app.scene().squash, 0.8, 0.001);
    player->press("Left Right Up");
    EXPECT_EQ(player->game().steps(), 8);
    EXPECT_EQ(next_steps(1), "U");
    EXPECT_TRUE(player->game().running());
}

TEST_F(Controls, TheGraceAtAWallLastsHalfAStep) {
    reach_the_wall();
    player->wait(64ms);
    EXPECT_TRUE(player->game().running());
    player->wait(1ms);
    EXPECT_EQ(player->game().status(), Status::lost);
}

TEST_F(Controls, TheGraceCanBeTurnedOff) {
    restart_with_settings("crash_grace = false");
    reach_the_wall();
    EXPECT_EQ(player->game().status(), Status::lost);
}

TEST_F(Controls, WithoutTheQueueOnlyTheLastKeyCounts) {
    restart_with_settings("turn_queue = false");
    head_right();
    player->press("Up Down");
    EXPECT_EQ(next_steps(2), "DD");
}

TEST_F(Controls, AGamepadWorksAtOnce) {
    head_right();
    player->press("PadDown PadLeft");
    EXPECT_EQ(next_steps(2), "DL");
}

using Pacing = Controls;

TEST_F(Pacing, ANewGameWaitsForASteeringKeyAndSaysSo) {
    player->start(endless_match());
    player->press("Enter X");
    player->wait(1min);
    EXPECT_EQ(player->page().text(), "Steer to start");
    EXPECT_EQ(player->game().steps(), 0);
}

TEST_F(Pacing, TheReverseKeyStartsTheSnakeStraightOn) {
    player->start(endless_match());
    player->press("Left");
    EXPECT_EQ(next_steps(2), "RR");
    EXPECT_EQ(player->game().steps(), 3);
}

TEST_F(Pacing, AStallPausesWithNoBurstOfSteps) {
    head_right();
    player->skip(1s);
    EXPECT_EQ(player->page().title, "Paused");
    EXPECT_EQ(player->game().steps(), 1);
}

TEST_F(Pacing, AKeyThatEndsAStallDoesNotSteer) {
    head_right();
    player->now += 1h;
    player->press("Up");
    EXPECT_EQ(player->page().title, "Paused");
    EXPECT_EQ(player->app.scene().turning[0], Direction::none);
}

TEST_F(Pacing, AShortHiccupIsNotMadeUpFor) {
    head_right();
    player->skip(step + 200ms);
    player->wait(step - 1ms);
    EXPECT_EQ(player->game().steps(), 2);
}

TEST_F(Pacing, SwitchingWindowOrUnpluggingAGamepadPauses) {
    head_right();
    player->app.interrupt(player->now);
    player->wait(1min);
    EXPECT_EQ(player->page().title, "Paused");
    EXPECT_EQ(player->game().steps(), 1);
}

TEST_F(Pacing, MenuKeysNeverSteerAndResumingWaitsForASteeringKey) {
    head_right();
    player->press("Up P Down Down Up P");
    player->wait(1min);
    EXPECT_EQ(player->page().text(), "Steer to go on");
    EXPECT_EQ(player->game().steps(), 1);
    player->press("Right");
    EXPECT_EQ(next_steps(2), "RR");
}

TEST_F(Pacing, SeveralPlayersResumeWithACountdown) {
    player->start(endless_match(4, 2));
    player->press("Right P P");
    for (const auto* number : {"3", "2", "1"}) {
        EXPECT_EQ(player->page().title, number);
        EXPECT_EQ(player->game().steps(), 0);
        player->press("Up S");
        player->wait(1s);
    }
    EXPECT_EQ(player->game().snake(first_snake).move.direction, Direction::up);
    EXPECT_EQ(player->game().snake(snake_id(1)).move.direction, Direction::down);
}

TEST_F(Pacing, TheResultOutlastsMashedKeysAndThenOneKeyPlaysAgain) {
    reach_the_wall();
    player->wait(step);
    player->press("Enter Space Escape");
    for (int i = 0; i < 21; ++i) {
        player->press("Right Down");
        player->wait(100ms);
    }
    EXPECT_EQ(player->page().title, "Game over");
    EXPECT_EQ(player->page().text(), "You ran into a wall.");
    EXPECT_EQ(player->game().maze().point(player->game().snake(first_snake).move.target),
              (Point{11, 3}));

    player->press("Enter");
    EXPECT_EQ(player->page().text(), "Steer to start");
}

TEST_F(Pacing, PausedOrInAMenuNothingIsDue) {
    const auto rests = [&] {
        player->settle();
        player->wait(3s);
        return !player->app.deadline();
    };
    EXPECT_TRUE(rests());
    for (const auto* menu : {"Custom game", "Records", "Your snake", "Settings", "More"}) {
        player->click(menu);
        EXPECT_TRUE(rests()) << menu;
        player->press("Escape");
    }
    head_right();
    EXPECT_FALSE(rests());
    player->press("P");
    EXPECT_TRUE(rests());
}

TEST_F(Pacing, EatingTurningAndCrashingAreHeard) {
    player->start(lane_match());
    player->press("Right");
    player->wait(step);
    player->play_out("Up");
    EXPECT_THAT(player->app.take_sounds(),
                ElementsAre(SoundEffect::eat, SoundEffect::turn, SoundEffect::crash));
}

}  // namespace
}  // namespace serpiente
