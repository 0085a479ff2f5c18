// All that is built on recordings: scores, the viewer, ghosts and practice.

#include <fmt/format.h>

#include "play/playback.hpp"
#include "support/app_fixture.hpp"
#include "support/encodings.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* classic_sample = SERPIENTE_SOURCE "/tests/golden/samples/classic.replay";

class HighScores : public AppFixture {
protected:
    /// Plays a game to its end and goes back to the title screen.
    void play(std::string_view key, PlayRequest match = lane_match()) {
        player->start(std::move(match));
        player->play_out(key);
        player->press("Escape");
    }

    /// The lane, with a seed that puts two foods straight ahead.
    static PlayRequest luckier_lane_match() {
        PlayRequest match = lane_match();
        for (;; ++match.header.setup.seed) {
            Game game(match.header.setup);
            while (game.running()) game.step({});
            if (game.snake(first_snake).score == 2) return match;
        }
    }

    void open_scores() {
        player->open_latest_scores();
        player->wait(100ms);
    }

    /// The table being shown, without its dates.
    std::vector<std::string> table() {
        std::vector<std::string> rows;
        for (const MenuItem& item : player->page().items) {
            const auto& c = item.cells;
            if (item.kind == MenuItem::Kind::row)
                rows.push_back(c[0] + ' ' + c[1] + ' ' + c[2] + ' ' + c[3] + ' ' + c[4]);
        }
        return rows;
    }
};

TEST_F(HighScores, ListNameScoreLengthAndTimeWithTheBestFirst) {
    open_scores();
    EXPECT_EQ(std::get<StatisticsPanel>(player->page().as<RecordsBody>()->panel).caption,
              "Finish a game with points, and it will be here.");
    player->press("Escape");
    play("Right");
    play("Right", luckier_lane_match());
    open_scores();
    EXPECT_THAT(table(), ElementsAre("1 ana 2 5 0:01", "2 ana 1 4 0:01"));
    player->press("Down Enter Enter End");
    EXPECT_EQ(player->game().snake(first_snake).score, 1);
}

TEST_F(HighScores, EachKindOfGameHasItsOwnTable) {
    PlayRequest feast = lane_match();
    feast.header.setup.rules.foods = 50;
    play("Right");
    play("Right", feast);
    open_scores();
    std::vector<std::vector<std::string>> tables{table()};
    player->press("Escape Down Enter");
    tables.push_back(table());
    EXPECT_THAT(tables, testing::UnorderedElementsAre(ElementsAre("1 ana 1 4 0:01"),
                                                      ElementsAre("1 ana 7 10 0:01")));
}

TEST_F(HighScores, TheKindIsEveryRuleTheGridAndTheSnakesButNotTheSeed) {
    const serpiente::Setup usual = lane_match().header.setup;
    const auto matters = [&](auto change) {
        serpiente::Setup setup = usual;
        change(setup);
        return setup.score_table_id() != usual.score_table_id();
    };
    for (const auto rule : {&Rules::food_size, &Rules::foods, &Rules::growth, &Rules::points,
                            &Rules::speed, &Rules::step_ms, &Rules::goal, &Rules::step_limit}) {
        EXPECT_TRUE(matters([&](auto& s) { ++(s.rules.*rule); }));
    }
    EXPECT_TRUE(matters([](auto& s) { s.rules.extras = true; }));
    EXPECT_TRUE(matters([](auto& s) { s.rules.tail_is_free = false; }));
    EXPECT_TRUE(matters([](auto& s) { s.maze = endless_match().header.setup.maze; }));
    EXPECT_TRUE(matters([](auto& s) { s.snakes = 2; }));
    EXPECT_FALSE(matters([](auto& s) { ++s.seed; }));
}

TEST_F(HighScores, TheBestIsInTheSceneAndBeatingItIsCelebrated) {
    play("Up");
    player->start(lane_match());
    player->play_out("Right");
    EXPECT_EQ(player->app.scene().best, std::nullopt) << "no points are not a best";
    player->press("Escape");
    player->start(luckier_lane_match());
    player->play_out("Right");
    EXPECT_EQ(player->app.scene().best, 1);
    EXPECT_EQ(player->page().title, "A new best!");
    EXPECT_THAT(player->app.take_sounds(), Contains(SoundEffect::new_best).Times(1));

    player->press("Enter");
    player->play_out("Right");
    EXPECT_EQ(player->app.scene().best, 2);
    EXPECT_EQ(player->page().title, "Game over");
}

TEST_F(HighScores, AnEditedScoreIsNotRankedEvenIfItWasBefore) {
    play("Right");
    open_scores();
    player->press("Escape Escape");
    home.write(finished_file(), replaced(home.read(finished_file()), "score=1", "score=999"));
    open_scores();
    EXPECT_THAT(table(), IsEmpty());
    EXPECT_EQ(player->page().notice, "A saved game does not verify, so it is not listed.");
}

TEST_F(HighScores, ANewerVersionIsRefusedByNameAndLeftUntouched) {
    play("Right");
    const std::string newer =
        replaced(home.read(finished_file()), "rules-version = 1", "rules-version = 4");
    home.write(finished_file(), newer);
    open_scores();
    EXPECT_THAT(player->reports, ElementsAre(StartsWith(finished_file().string())));
    EXPECT_THAT(player->reports, ElementsAre(HasSubstr("rules version 4, from a newer Serpiente")));
    EXPECT_EQ(home.read(finished_file()), newer);
}

TEST_F(HighScores, AnIndexThatIsDeletedOrEditedIsRebuilt) {
    play("Right");
    std::filesystem::remove(home.folders().index());
    const std::vector<GameSummary> games = read_scores(home.folders()).games;
    const Path path = home.folders().index();
    const std::string index = home.read(path);

    std::filesystem::remove(path);
    EXPECT_EQ(read_scores(home.folders()).games, games);
    for (const std::string& damaged :
         {replaced(index, "\tana\t1\t", "\tana\t9\t"), index.substr(0, 50), std::string(9, '\0')}) {
        home.write(path, damaged);
        EXPECT_EQ(read_scores(home.folders()).games, games);
        EXPECT_EQ(home.read(path), index);
    }
}

TEST_F(HighScores, TheIndexGrowsByALineAndShedsThoseThatAreOutOfDate) {
    play("Right");
    const Path path = home.folders().index();
    std::filesystem::remove(path);
    read_scores(home.folders());
    const std::string line = home.read(path);
    std::string repeated;
    for (int i = 0; i < 300; ++i) repeated += line;
    home.write(path, repeated);
    read_scores(home.folders());
    EXPECT_EQ(home.read(path), line);

    home.write(home.folders().games() / "old.replay", home.read(classic_sample));
    read_scores(home.folders());
    EXPECT_THAT(home.read(path), StartsWith(line + "old.replay\t"));
}

class Viewer : public AppFixture {
protected:
    Viewer() { player->drop(classic_sample); }

    int step_after(std::string_view keys, Duration time = 0s) {
        player->press(keys);
        player->wait(time);
        return player->game().steps();
    }
};

TEST_F(Viewer, PlaysADroppedFileAndPauses) {
    EXPECT_EQ(step_after("", 500ms + 9 * step), 10);
    EXPECT_EQ(step_after("Space", 1min), 10);
    EXPECT_EQ(step_after("Space", step), 12);
}

TEST_F(Viewer, TakesSingleStepsBothWaysAndStopsAtTheEnds) {
    EXPECT_EQ(step_after("Left Right Right Right Left", 1min), 2);
    EXPECT_EQ(step_after("End Right"), 880);
    EXPECT_EQ(step_after("PageUp"), 792);
}

TEST_F(Viewer, RunsFromAQuarterTo64TimesTheSpeed) {
    EXPECT_EQ(step_after("Left Down Down Down Enter", 40 * step), 11);
    EXPECT_EQ(step_after("Enter Home Up Up Up Up Up Up Up Up Up Enter", 10 * step), 641);
    EXPECT_EQ(step_after("", 1min), 880);
    EXPECT_EQ(player->app.deadline(), std::nullopt);
}

TEST_F(Viewer, AClickOnTheTimelineSeeks) {
    player->app.click({.part = Target::Part::timeline, .position = 0.25}, player->now);
    EXPECT_EQ(player->game().steps(), 220);
}

TEST_F(Viewer, AFileThatIsNoRecordingGivesANotice) {
    home.write("notes.txt", "Buy apples\n");
    player->drop(home / "notes.txt");
    EXPECT_THAT(player->page().notice, HasSubstr("notes.txt:1: this is not a recording"));
}

class Ghost : public AppFixture {
protected:
    Ghost() {
        player->start(lane_match());
        player->play_out("Right");
        player->click("Race your best");
    }

    [[nodiscard]] Point ghost_head() const {
        const Game* ghost = player->app.scene().ghosts[0];
        return ghost == nullptr ? Point{} : ghost->maze().point(ghost->snake(first_snake).head);
    }
};

TEST_F(Ghost, KeepsStepWithThePlayerAndGivesTheDifference) {
    player->press("Up");
    EXPECT_EQ(ghost_head(), (Point{4, 3}));
    player->wait(step);
    EXPECT_EQ(ghost_head(), (Point{5, 3}));
    EXPECT_EQ(player->app.scene().lead, -1);
    player->wait(1s);
    EXPECT_EQ(player->page().text(), "You ran into a wall. The ghost won by 1.");
}

TEST_F(Ghost, IsStillThereWhenTheRaceIsContinued) {
    player->press("Up");
    restart();
    player->click("Continue");
    EXPECT_EQ(ghost_head(), (Point{4, 3}));
    player->play_out("Up");
    EXPECT_THAT(list_folder(home.folders().unfinished()), IsEmpty());
}

TEST_F(Ghost, OfAnotherKindOfGameIsLeftOutOfAContinuedRace) {
    player->press("Up");
    restart();
    home.write(unfinished_file().replace_extension(".ghost"), home.read(classic_sample));
    player->click("Continue");
    EXPECT_EQ(player->app.scene().ghosts[0], nullptr);
}

TEST_F(Ghost, AFriendsFileIsRacedOnItsOwnSeed) {
    player->drop(classic_sample);
    const auto opening = player->game().checksum();
    player->press("Tab");
    EXPECT_EQ(player->page().text(), "Steer to start");
    EXPECT_EQ(player->game().checksum(), opening);
}

class Practice : public HighScores {
protected:
    Practice() {
        PlayRequest match = lane_match();
        match.header.mode = Mode::practice;
        player->start(match);
    }
};

TEST_F(Practice, ATapRewindsOneStepAndHoldingGoesOn) {
    player->press("Right");
    player->wait(5 * step);
    player->press("Backspace");
    player->wait(1s);
    EXPECT_EQ(player->game().steps(), 5);
    player->hold("Backspace");
    player->wait(300ms);
    EXPECT_EQ(player->game().steps(), 2);
    player->wait(1min);
    EXPECT_EQ(player->game().steps(), 0);
    EXPECT_EQ(player->page().text(), "Steer to start");
}

TEST_F(Practice, RewindsAfterACrashAndTheFileVerifiesButIsNotRanked) {
    player->press("Right Backspace");
    player->play_out("Right");
    player->press("Backspace Backspace");
    player->play_out("Up");
    EXPECT_EQ(player->page().text(), "You ran into a wall. Played with help, so not ranked.");
    EXPECT_EQ(result_text(play_through(load_recording(finished_file()).recording)),
              "lost step=9 score=1 length=4");
    player->press("Escape");
    play("Right");
    open_scores();
    EXPECT_THAT(table(), ElementsAre("1 ana 1 4 0:01", "– ana 1 4 0:01"));
}

TEST_F(Practice, ARewoundCrashCanBeContinuedAndRewoundFurther) {
    player->play_out("Right");
    player->press("Backspace");
    restart();
    player->click("Continue");
    player->press("Backspace");
    EXPECT_EQ(player->game().steps(), 6);
}

TEST_F(Practice, NoOtherGameRewinds) {
    player->start(lane_match());
    player->press("Right Backspace");
    EXPECT_EQ(player->game().steps(), 1);
}

}  // namespace
}  // namespace serpiente
