// What becomes of the player's games and settings when things go wrong.

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <random>

#include "play/playback.hpp"
#include "support/app_fixture.hpp"
#include "support/encodings.hpp"
#include "support/full_disk.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr const char* games_not_saved = "Games cannot be saved, but you can play on.";
constexpr const char* settings_not_saved = "Settings cannot be saved, so they last until you quit.";

class Continue : public AppFixture {
protected:
    /// Plays 12 steps, with turns, and stays in the game.
    void play_a_while() {
        player->start(endless_match());
        player->press("Up Right Down");
        player->wait(11 * step);
        player->settle();
    }
};

TEST_F(Continue, AfterTheWindowClosesTheGameIsExactlyAsItWasAndWaits) {
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
    play_a_while();
    const auto checksum = player->game().checksum();
    restart();
    player->click("Continue");
    player->wait(1min);
    EXPECT_EQ(player->game().checksum(), checksum);
    EXPECT_EQ(player->page().text(), "Steer to go on");
}

TEST_F(Continue, AfterAPowerCutTheGameIsAtMostASecondOld) {
    for (const int speed : {1, 9}) {
        const Sandbox user;
        Driver driver(user.folders());
        driver.start(endless_match(speed));
        driver.press("Right");
        for (int i = 0; i < 40; ++i) {
            driver.wait(100ms);
            driver.settle();
            const Path file = recordings_in(user.folders().unfinished()).at(0);
            const Duration saved =
                (load_recording(file).recording.steps - 1) * driver.game().rules().step_ms * 1ms;
            EXPECT_LE((i + 1) * 100ms - saved, 1s);
        }
    }
}

TEST_F(Continue, AFileCutAtAnyByteAndPaddedWithNulsGoesOnAndVerifies) {
    player->start(lane_match());
    player->press("Up Right");
    player->wait(4 * step);
    player->press("P");
    restart();
    const Path file = unfinished_file();
    const std::string whole = home.read(file);
    for (std::size_t size = whole.find("begin\n") + 6; size <= whole.size(); ++size) {
        home.write(file, whole.substr(0, size) + std::string(size % 2 * 100, '\0'));
        restart();
        player->click("Continue");
        player->play_out("Right");
        EXPECT_EQ(load_recording(finished_file()).recording.result, result_text(player->game()));
        EXPECT_EQ(play_through(load_recording(finished_file()).recording).status(), Status::lost);
        std::filesystem::remove(finished_file());
    }
}

TEST_F(Continue, AFileThatAWindowsEditorSavedGoesOn) {
    play_a_while();
    restart();
    const Path file = unfinished_file();
    home.write(file, "\xFF\xFE" + as_utf16(with_line_ends(home.read(file), "\r\n")));
    player->click("Continue");
    player->press("Left");
    restart();
    EXPECT_EQ(play_through(load_recording(file).recording).steps(), 13);
}

TEST_F(Continue, AGameCutJustBeforeItsEndIsFinishedAndNotOffered) {
    player->start(lane_match());
    player->play_out("Right");
    const Path file = finished_file();
    const std::string whole = home.read(file);
    std::filesystem::remove(file);
    home.write(home.folders().unfinished() / file.filename(), whole.substr(0, whole.size() - 20));
    restart();
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
    EXPECT_EQ(home.read(file), whole);
}

TEST_F(Continue, AGameThatAnotherCopyIsPlayingIsNotOffered) {
    play_a_while();
    EXPECT_THAT(Driver(home.folders()).labels(), Not(Contains("Continue")));
    player->press("P Escape");
    EXPECT_THAT(Driver(home.folders()).labels(), Contains("Continue"));
}

TEST_F(Continue, OfTwoCopiesThatOfferAGameOnlyTheFirstGetsIt) {
    play_a_while();
    restart();
    Driver other(home.folders());
    player->click("Continue");
    other.click("Continue");
    EXPECT_THAT(other.page().notice, HasSubstr("another copy of Serpiente is using this file"));
    EXPECT_THAT(other.labels(), Not(Contains("Continue")));
}

TEST_F(Continue, AGameThatWasStartedAgainIsNotOffered) {
    play_a_while();
    player->press("P");
    player->click("Start again");
    restart();
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
    EXPECT_EQ(load_recording(finished_file()).recording.steps, 12);
}

TEST_F(Continue, ANewerVersionIsRefusedByNameAndLeftUntouched) {
    play_a_while();
    restart();
    const Path file = unfinished_file();
    const std::string newer = replaced(home.read(file), "replay 1", "replay 3");
    home.write(file, newer);
    restart();
    EXPECT_THAT(player->read_notices(),
                ElementsAre("A saved game cannot be read. Its file has been left as it is."));
    EXPECT_THAT(player->reports,
                ElementsAre(HasSubstr(file.string() + ":1: this recording has format version 3")));
    EXPECT_EQ(home.read(file), newer);
}

using Mishaps = Continue;

TEST_F(Mishaps, TwoCopiesBothKeepTheirScores) {
    Driver other(home.folders(), {.login = "ben"});
    for (Driver* copy : {&*player, &other}) {
        copy->start(lane_match());
        copy->press("Right");
    }
    for (Driver* copy : {&*player, &other}) copy->play_out("Right");
    const std::string table = home.run("serpiente scores").out;
    EXPECT_THAT(table, HasSubstr("  ana  "));
    EXPECT_THAT(table, HasSubstr("  ben  "));
}

TEST_F(Mishaps, TwoCopiesBothKeepTheirSettings) {
    Driver other(home.folders());
    player->press("M");
    player->settle();
    other.press("F11");
    other.settle();
    restart();
    EXPECT_EQ(player->settings(), (Settings{.mute = true, .fullscreen = true}));
}

TEST_F(Mishaps, AMistypedSettingFallsBackWithANoticeAndTheRestIsKept) {
    restart_with_settings("# Mine\nvolume = loud\ntheme = 'lcd'\n");
    EXPECT_EQ(player->settings(), Settings{.theme = "lcd"});
    EXPECT_THAT(player->read_notices(),
                ElementsAre("Line 2 of settings.toml, 'volume', is not valid and was ignored."));
    player->press("M");
    player->settle();
    EXPECT_EQ(home.read(settings_file), "# Mine\nvolume = loud\ntheme = 'lcd'\nmute = true\n");
}

TEST_F(Mishaps, ADamagedSettingsFileIsNotOverwritten) {
    const std::string damaged = "volume = 10\n" + std::string(100, '\0');
    restart_with_settings(damaged);
    player->press("M M M");
    EXPECT_THAT(player->read_notices(),
                ElementsAre("settings.toml cannot be read, so the usual settings apply.",
                            settings_not_saved));
    EXPECT_TRUE(player->settings().mute);
    EXPECT_EQ(home.read(settings_file), damaged);
}

TEST_F(Mishaps, ADamagedGameHidesNoOtherAndIsNotOverwritten) {
    play_a_while();
    const Path damaged = home.folders().unfinished() / "z.replay";
    player.reset();
    home.write(damaged, "rubbish");
    restart();
    EXPECT_THAT(player->read_notices(), SizeIs(1));
    player->click("Continue");
    player->press("Left P Escape");
    EXPECT_THAT(player->read_notices(), IsEmpty());
    EXPECT_EQ(home.read(damaged), "rubbish");
}

TEST_F(Mishaps, AReadOnlyHomeIsMentionedOnceAndPlayGoesOn) {
    // Permissions would not stop root, but a file in a folder's place does.
    home.write("data", "");
    home.write("config", "");
    player->start(lane_match());
    player->play_out("Right");
    player->press("M Enter");
    player->play_out("Right");
    player->press("M");
    EXPECT_THAT(player->read_notices(), ElementsAre(games_not_saved, settings_not_saved));
    player->click("Watch");
    EXPECT_EQ(player->app.scene().total_steps, 8);
}

TEST_F(Mishaps, AFullDiskIsMentionedOnceAndNothingElseIsLost) {
    restart_with_settings("volume = 10\n");
    player->start(lane_match());
    player->play_out("Right");
    {
        const FullDisk full(5);
        for (int game = 0; game < 2; ++game) {
            player->press("Enter");
            player->play_out("Up");
        }
        player->press("M");
        EXPECT_THAT(player->read_notices(), ElementsAre(games_not_saved, settings_not_saved));
        player.reset();
    }
    EXPECT_EQ(home.read(settings_file), "volume = 10\n");
    EXPECT_THAT(list_folder(home.folders().config), SizeIs(1));
    EXPECT_THAT(list_folder(home.folders().unfinished()), IsEmpty());
    EXPECT_THAT(read_scores(home.folders()).games, SizeIs(1));
}

TEST_F(Mishaps, ADiskThatFillsDuringAGameKeepsItsBeginning) {
    play_a_while();
    {
        const FullDisk full(std::filesystem::file_size(unfinished_file()) + 1);
        player->wait(2s);
        player->settle();
    }
    player->press("Left");
    player->wait(2s);
    EXPECT_THAT(player->read_notices(), ElementsAre(games_not_saved));
    restart();
    player->click("Continue");
    EXPECT_GE(player->game().steps(), 10);
}

TEST_F(Mishaps, AUserNameMayHaveASpaceOrAnEnye) {
    const Folders folders{home / "Begoña Ruiz/config", home / "Begoña Ruiz/data"};
    player.emplace(folders, Platform{.login = "Begoña Ruiz"});
    player->press("M");
    player->start(lane_match());
    player->play_out("Right");
    player.emplace(folders);
    EXPECT_TRUE(player->settings().mute);
    EXPECT_EQ(read_scores(folders).games.at(0).player, "Begoña Ruiz");
}

/// Plays for ever, and writes a byte to `pipe` on starting and whenever a game has been stored.
[[noreturn]] void play_until_killed(const Folders& folders, int pipe) noexcept {
    Driver driver(folders);
    while (write(pipe, ".", 1) == 1) {
        if (std::ranges::count(driver.labels(), "Continue") != 0) {
            driver.click("Continue");
        } else {
            driver.start(lane_match());
        }
        driver.play_out("Right");
        driver.press("M Escape");
    }
    std::abort();
}

/// Kills a player some time after it has begun. Returns how many games it had stored.
int games_before_kill(const Folders& folders, int least_games, useconds_t delay) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("no child process");
    if (child == 0) {
        close(ends[0]);
        play_until_killed(folders, ends[1]);
    }
    close(ends[1]);

    int games = -1;
    char byte = 0;
    while (games < least_games && read(ends[0], &byte, 1) == 1) ++games;
    usleep(delay);
    kill(child, SIGKILL);
    while (read(ends[0], &byte, 1) == 1) ++games;
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_EQ(WTERMSIG(status), SIGKILL);
    return games;
}

TEST_F(Mishaps, AHundredKillsLoseNoFinishedGameAndLeaveEveryFileReadable) {
    player.reset();
    std::mt19937 random(1);
    std::ptrdiff_t finished = 0;
    for (int i = 0; i < 100; ++i) {
        const auto delay = static_cast<useconds_t>(random() % 10'000);
        const std::ptrdiff_t expected = finished + games_before_kill(home.folders(), i % 2, delay);

        const ScannedGames scores = read_scores(home.folders());
        ASSERT_THAT(scores.problems, IsEmpty());
        finished = std::ranges::count_if(scores.games, &GameSummary::finished);
        ASSERT_GE(finished, expected);
        if (path_exists(home / settings_file)) {
            ASSERT_THAT(home.read(settings_file), testing::EndsWith("site = \"\"\n"));
        }
    }
    EXPECT_GE(finished, 50);

    restart();
    player->settle();
    EXPECT_EQ(home.run("find . -name '*.tmp'").out, "");
}

}  // namespace
}  // namespace serpiente
