// Nothing that a player has done is lost by surprise.

#include "app/ui/hud.hpp"
#include "play/playback.hpp"
#include "store/campaign.hpp"
#include "support/app_fixture.hpp"
#include "support/full_disk.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class KeptWork : public AppFixture {
protected:
    /// Plays this many steps of a game that never ends, and pauses.
    void play_steps(int steps, PlayRequest match = endless_match()) {
        player->start(std::move(match));
        player->press("Right");
        player->wait((steps - 1) * player->game().rules().step_ms * 1ms);
        player->press("P");
        player->settle();
    }

    void leave_game_after(int steps, PlayRequest match = endless_match()) {
        play_steps(steps, std::move(match));
        player->click("Save and leave");
    }

    /// The score of each ranked game, the best first.
    std::vector<std::int64_t> ranked_scores() {
        player->settle();
        std::vector<std::int64_t> scores;
        for (const GameSummary& game : read_scores(home.folders()).games) {
            if (game.ranked()) scores.push_back(game.score);
        }
        return scores;
    }
};

TEST_F(KeptWork, AMatchOutlivesStartingARoundAgainAndLeaving) {
    player->start(first_round_of_a_match());
    player->press("Up");
    while (player->game().running()) player->wait(step);
    player->wait(1s);
    ASSERT_EQ(player->game().winner(), 1);
    player->click("Next round");
    player->press("P");
    player->click("Start again");
    player->press("P");
    player->click("Save and leave");

    restart();
    EXPECT_EQ(player->item("Continue").detail, "Versus · Rounds won: 0–1");
    player->click("Continue");
    EXPECT_THAT(hud_fields(player->app.scene()).at(1).name, testing::EndsWith(" •"));
    EXPECT_THAT(recordings_in(home.folders().unfinished()), SizeIs(1));
}

TEST_F(KeptWork, ARewindAfterARankedResultGoesOnInACopy) {
    PlayRequest match = lane_match();
    match.header.mode = Mode::practice;
    player->start(match);
    player->play_out("Right");
    const std::string ranked = home.read(finished_file());
    player->press("Backspace");
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    EXPECT_EQ(player->app.scene().best, 1);
    EXPECT_EQ(home.read(finished_file()), ranked);

    // The copy is already unranked, so further rewinds stay in it.
    player->play_out("Right");
    player->press("Backspace");
    player->play_out("Right");
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    EXPECT_THAT(recordings_in(home.folders().games()), SizeIs(2));
    EXPECT_THAT(read_scores(home.folders()).problems, IsEmpty());
}

TEST_F(KeptWork, StartingAgainEndsTheRunAndItRanks) {
    PlayRequest match = lane_match();
    match.record = std::make_shared<RecordPaths>(home / "run.replay");
    play_steps(3, match);
    player->click("Start again");
    EXPECT_EQ(player->page().notice, "That game has ended, with a score of 1.");
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    EXPECT_EQ(player->app.scene().best, 1);
    EXPECT_EQ(home.read("run.replay"), home.read(finished_file()));
    EXPECT_THAT(home.run("serpiente scores --json").out, HasSubstr(R"("status": "over")"));
}

TEST_F(KeptWork, AStoppedGameRanksOnlyWithAChecksumOnItsLastStep) {
    play_steps(3, lane_match());
    player->click("Start again");
    player->settle();
    home.write(finished_file(), home.read(finished_file()) + "turns .\n");
    EXPECT_THAT(ranked_scores(), IsEmpty());
}

TEST_F(KeptWork, EveryUnfinishedGameCanBeReachedAndSaysWhatItIs) {
    PlayRequest practice = endless_match();
    practice.header.mode = Mode::practice;
    leave_game_after(2, practice);
    for (int game = 0; game < 12; ++game) leave_game_after(3);
    leave_game_after(1, {.header = campaign().front().header()});

    restart();
    player->click_under_more("Unfinished games");
    EXPECT_THAT(player->labels().front(), testing::StartsWith("1. "));
    EXPECT_EQ(player->labels().at(1), "Pure");
    EXPECT_EQ(player->item("Practice").value, "0 · 0:00");
    EXPECT_THAT(player->item("Practice").note,
                testing::StartsWith("Pure · Empty field · speed 4\nScore 0 after 0:00 · 20"));
    player->click("Practice");
    EXPECT_EQ(player->game().steps(), 2);

    restart();
    EXPECT_THAT(player->item("Continue").detail, HasSubstr("Practice")) << "it was played last";
}

TEST_F(KeptWork, EndingAnUnfinishedGameAsksFirstAndItRanks) {
    leave_game_after(2);
    leave_game_after(3, lane_match());
    player->click_under_more("Unfinished games");
    player->press("Tab Enter");
    EXPECT_THAT(player->labels(), SizeIs(2));
    player->press("Tab Down Enter");
    EXPECT_THAT(player->labels(), SizeIs(1));
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    player->press("Tab Down Enter");
    EXPECT_EQ(player->page().title, "More");
    player->press("Escape");
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
}

TEST_F(KeptWork, ChoosingALevelThatWasLeftOffersToGoOn) {
    player->click("Campaign");
    player->press("Enter Right P");
    player->click("Save and leave");
    player->press("Enter");
    EXPECT_THAT(player->labels(), ElementsAre("Continue", "Start again"));
    player->press("Enter");
    EXPECT_EQ(player->game().steps(), 1);

    player->press("P Escape Enter");
    player->click("Start again");
    EXPECT_EQ(player->game().steps(), 0);
    player->press("P Escape Enter");
    EXPECT_TRUE(player->page().as<GameBody>()) << "there is nothing left to go on with";
}

TEST_F(KeptWork, SoDoesTheDailyChallenge) {
    player->click("Daily challenge");
    player->press("Enter Right P Escape");
    const auto left_at = play_through(load_recording(unfinished_file()).recording).checksum();
    player->press("Enter");
    player->click("Continue");
    EXPECT_EQ(player->game().checksum(), left_at);
}

TEST_F(KeptWork, TheSecondHalfOfADoubleClickDoesNothing) {
    player->click("Settings");
    player->click("Keys");
    const Page keys = player->page();
    const Target last{Target::Part::item, static_cast<int>(keys.items.size()) - 1};
    player->app.click(last, player->now + 300ms);
    EXPECT_EQ(player->page(), keys);
    player->app.click(last, player->now + 500ms);
    EXPECT_EQ(player->page().title, "Reset all keys?");
}

TEST_F(KeptWork, NorDoesItDrawInTheEditorOrLandOnACard) {
    player->click_under_more("Editor");
    const auto sketch = player->page().as<EditorBody>()->sketch;
    for (const auto phase : {Pointer::Phase::down, Pointer::Phase::up}) {
        player->app.point({phase, {2, 2}}, player->now + 100ms);
    }
    EXPECT_EQ(player->page().as<EditorBody>()->sketch, sketch);

    player->start(endless_match());
    player->wait_out_double_click();
    player->app.click({.part = Target::Part::key, .action = Action::pause}, player->now);
    player->app.click({.part = Target::Part::key, .action = Action::back}, player->now);
    EXPECT_EQ(player->page().title, "Paused");
}

TEST_F(KeptWork, ResettingTheKeysAsksFirst) {
    restart_with_settings("key_pause = 'O'\n");
    player->click("Settings");
    player->click("Keys");
    player->press("End Enter Enter Enter Escape");
    EXPECT_EQ(player->item("Pause").value, "O");
    player->press("Enter Down Enter");
    EXPECT_EQ(player->item("Pause").value, "P");
}

TEST_F(KeptWork, ContinueTakesTheGameLeftLastWhateverTheClockSays) {
    leave_game_after(2);
    const Path first = unfinished_file();
    std::filesystem::last_write_time(first, std::filesystem::last_write_time(first) + 24h);
    leave_game_after(5);
    restart();
    player->click("Continue");
    EXPECT_EQ(player->game().steps(), 5);
}

TEST_F(KeptWork, AGameBegunOnAFullDiskIsSavedWhenThereIsSpace) {
    {
        const FullDisk full(5);
        play_steps(3);
        EXPECT_EQ(player->labels().back(), "Leave");
    }
    player->press("P Right");
    player->wait(10 * step);
    player->settle();
    EXPECT_GT(play_through(load_recording(unfinished_file()).recording).steps(), 3);
}

TEST_F(KeptWork, TheTitleOffersAGameThatWasLeftOnAFullDiskOnceItIsSaved) {
    {
        const FullDisk full(5);
        play_steps(3);
        player->click("Leave");
    }
    player->wait(3s);
    player->press("Down");
    player->settle();
    player->settle();
    EXPECT_THAT(player->labels(), Contains("Continue"));
}

TEST_F(KeptWork, AGameWhoseFolderIsDeletedIsWrittenAgain) {
    play_steps(3);
    std::filesystem::remove_all(home.folders().data);
    player->press("P Right P");
    player->click("Save and leave");
    restart();
    player->click("Continue");
    EXPECT_GE(player->game().steps(), 3);
}

TEST_F(KeptWork, AFinishedGameAndSettingsAreSavedEvenIfThePlayerOnlyQuits) {
    {
        const FullDisk full(5);
        player->start(lane_match());
        player->press("M");
        player->play_out("Right");
    }
    restart();
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    EXPECT_TRUE(player->settings().mute);
}

TEST_F(KeptWork, AGameThatEndsOnAFullDiskIsNotOfferedAsItLastWasSaved) {
    leave_game_after(1, lane_match());
    const auto size = std::filesystem::file_size(unfinished_file());
    player->click("Continue");
    {
        const FullDisk full(size + 1);
        player->play_out("Right");
        player->press("Escape");
        EXPECT_THAT(player->labels(), Not(Contains("Continue")));
        EXPECT_THAT(player->item("Quit").note, HasSubstr("Quitting loses it"));
    }
    player->click("Records");
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
    player->press("Escape");
    EXPECT_EQ(player->item("Quit").note, "Your games are already saved.");
}

TEST_F(KeptWork, AGameThatCannotBeWrittenIsContinuedAndPlaysOn) {
    leave_game_after(3);
    // An editor's encoding makes the file need writing before anything can be added to it.
    const std::string marked = "\xEF\xBB\xBF" + home.read(unfinished_file());
    home.write(unfinished_file(), marked);
    const FullDisk full(5);
    restart();
    player->click("Continue");
    player->press("Right");
    EXPECT_EQ(player->game().steps(), 4);
    EXPECT_THAT(player->read_notices(), ElementsAre("Games cannot be saved, but you can play on."));
    EXPECT_THAT(player->reports,
                ElementsAre(testing::StartsWith(unfinished_file().string() + ": ")));
    player.reset();
    EXPECT_EQ(home.read(unfinished_file()), marked);
}

TEST_F(KeptWork, AGameNeverReplacesAnotherOfTheSameName) {
    leave_game_after(3, lane_match());
    const Path namesake = home.folders().games() / unfinished_file().filename();
    home.write(namesake, "mine");
    player->click("Continue");
    player->play_out("Right");
    EXPECT_EQ(home.read(namesake), "mine");
    EXPECT_THAT(ranked_scores(), ElementsAre(1));
}

TEST_F(KeptWork, TemporaryFilesThatAKillLeftAreClearedAndNoOthers) {
    const Folders folders = home.folders();
    const std::vector stale{folders.config / "settings.toml.123.tmp",
                            folders.data / "games.index.9.tmp",
                            folders.unfinished() / "2026-12-25T103000Z-00c0ffee.tmp",
                            folders.mazes() / "a.maze.77.tmp", folders.drafts() / "b.maze.78.tmp"};
    const std::vector kept{folders.mazes() / "notes.tmp", folders.mazes() / "plan.old.tmp",
                           folders.config / "settings.toml.124.tmp"};
    for (const Path& path : stale) home.write(path, "half");
    for (const Path& path : kept) home.write(path, "half");
    const LockedFile being_written(kept.back());
    restart();
    player->settle();
    for (const Path& path : stale) EXPECT_FALSE(path_exists(path)) << path;
    for (const Path& path : kept) EXPECT_TRUE(path_exists(path)) << path;
}

TEST_F(KeptWork, WhatIsSaidOfACopyIsTrue) {
    restart({.copy_text = [](const std::string&, const Platform::Outcome& done) { done(false); }});
    PlayRequest match = lane_match();
    match.header.mode = Mode::daily;
    player->start(match);
    player->play_out("Right");
    player->click("Share");
    EXPECT_EQ(player->page().notice, "The link could not be copied.");
}

}  // namespace
}  // namespace serpiente
