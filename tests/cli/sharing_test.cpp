#include <gmock/gmock.h>

#include "support/gif_decoder.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

class SharingCommand : public testing::Test {
protected:
    SharingCommand() {
        home.write("a.replay", home.read(SERPIENTE_SOURCE "/tests/golden/samples/classic.replay"));
    }

    /// What a command prints on standard error, when it ends with this status.
    [[nodiscard]] std::string errors(const std::string& arguments, int status) const {
        const Outcome outcome = home.run("serpiente " + arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        return outcome.err;
    }

    Sandbox home;
};

TEST_F(SharingCommand, AGifHasTheStepsThatWereAskedFor) {
    EXPECT_EQ(errors("replay a.replay --gif a.gif --from 10 --to 14 --theme pixel", 0), "");
    EXPECT_EQ(decode_gif(home.read("a.gif")).size(), 5U);
}

TEST_F(SharingCommand, AGifFollowsTheLanguage) {
    const std::string command = "replay a.replay --to 0 --theme xsnake --gif ";
    EXPECT_EQ(errors(command + "en.gif", 0) + errors(command + "es.gif --lang es", 0), "");
    EXPECT_NE(home.read("en.gif"), home.read("es.gif"));
}

TEST_F(SharingCommand, AGifOfALongGameSaysWhichMinuteItHas) {
    EXPECT_EQ(errors("replay a.replay --gif a.gif --theme lcd", 0),
              "serpiente: a GIF shows at most 60 seconds, so this one has steps 419 to 880\n");
    EXPECT_EQ(errors("replay a.replay --gif a.gif --theme lcd --from 9", 0),
              "serpiente: a GIF shows at most 60 seconds, so this one has steps 9 to 470\n");
}

TEST_F(SharingCommand, AGifThatCannotBeMadeLeavesTheFileAlone) {
    home.write("a.gif", "old");
    EXPECT_EQ(errors("replay a.replay --gif a.gif --from 0 --to 880", 1),
              "serpiente: a GIF shows at most 60 seconds; from step 0, that is up to step 461\n");
    EXPECT_EQ(errors("replay a.replay --gif a.gif --to 881", 1),
              "serpiente: a.replay: there is no step 881; this game has steps 0 to 880\n");
    EXPECT_EQ(errors("replay a.replay --gif ./a.replay", 1),
              "serpiente: ./a.replay: this is the recording; give the GIF another name\n");
    EXPECT_EQ(home.read("a.gif"), "old");
}

TEST_F(SharingCommand, OptionsThatDoNotGoTogetherAreBadUsage) {
    for (const std::string options :
         {"--from 1", "--to 1", "--gif a.gif --from 2 --to 1", "--gif a.gif --step 1",
          "--gif a.gif --json", "--gif a.gif --xray", "--gif a.gif --link x", "--link x --json"}) {
        EXPECT_THAT(errors("replay a.replay " + options, 2), testing::HasSubstr("--help"));
    }
}

TEST_F(SharingCommand, ALinkStandsForItsRecording) {
    const std::string link = home.run("serpiente replay a.replay --link https://snake.test/").out;
    ASSERT_THAT(link, testing::MatchesRegex("https://snake.test/#[-_A-Za-z0-9]+\n"));
    EXPECT_EQ(home.run("serpiente replay $(cat) --json", link).out,
              home.run("serpiente replay a.replay --json").out);
}

TEST_F(SharingCommand, ALinkStandsForItsMaze) {
    const std::string link = home.run("serpiente maze show twin-gates --link ''").out;
    ASSERT_THAT(link, testing::StartsWith("serpiente:#"));
    EXPECT_EQ(home.run("serpiente maze show $(cat)", link).out,
              home.run("serpiente maze show twin-gates").out);
}

TEST_F(SharingCommand, ALinkNeedsNoCommand) {
    for (const std::string link : {"https://snake.test/#g1-99-AB", "serpiente:#m1-99-AB"})
        EXPECT_THAT(errors("'" + link + "'", 1), testing::HasSubstr("cut short"));
}

TEST_F(SharingCommand, AGameThatDoesNotVerifyGetsNoLink) {
    const Outcome outcome = home.run(
        "sed 's/score=444/score=999/' a.replay >b.replay; serpiente replay b.replay --link x");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
}

TEST_F(SharingCommand, ABackupTakesAGameToAnotherComputer) {
    home.write(home.folders().games() / "a.replay", home.read("a.replay"));
    EXPECT_EQ(home.run("serpiente backup mine.backup").out,
              "Saved 1 game, 0 mazes, 0 drafts and 0 themes in mine.backup.\n");

    const Sandbox other;
    other.write("mine.backup", home.read("mine.backup"));
    EXPECT_EQ(other.run("serpiente backup mine.backup").status, 1);
    EXPECT_EQ(other.run("serpiente restore mine.backup").out,
              "Added 1 game, 0 mazes, 0 drafts and 0 themes.\n");
    EXPECT_THAT(other.run("serpiente restore mine.backup").out,
                testing::EndsWith("You already had 1 game, 0 mazes, 0 drafts and 0 themes.\n"));
    EXPECT_THAT(other.run("serpiente scores").out, testing::HasSubstr("444"));
}

TEST_F(SharingCommand, BackupDoesNotReplaceOtherFiles) {
    const std::string game = home.read("a.replay");
    home.write(home.folders().games() / "a.replay", game);
    EXPECT_EQ(
        errors("backup a.replay", 1),
        "serpiente: a.replay: this file is not a backup, so it is kept; choose another name\n");
    EXPECT_EQ(home.read("a.replay"), game);
    home.write("empty", "");
    EXPECT_EQ(errors("backup empty", 0), "");
}

TEST_F(SharingCommand, BackupKeepsEachEarlierOneThatHasWhatThePlayerLacks) {
    const auto back_up_with_maze = [&](const std::string& text) {
        home.write(home.folders().mazes() / "a.maze", text);
        const Outcome outcome = home.run("serpiente backup b");
        EXPECT_EQ(outcome.status, 0);
        return outcome.out;
    };
    back_up_with_maze("first");
    EXPECT_THAT(back_up_with_maze("first"), testing::StartsWith("Saved"));
    EXPECT_THAT(back_up_with_maze("second"), testing::HasSubstr("kept as b.old."));
    EXPECT_THAT(back_up_with_maze("third"), testing::HasSubstr("kept as b-2.old."));
    EXPECT_THAT(home.read("b.old"), testing::HasSubstr("first"));
    EXPECT_THAT(home.read("b-2.old"), testing::HasSubstr("second"));
    EXPECT_THAT(home.read("b"), testing::HasSubstr("third"));
}

TEST_F(SharingCommand, RestoreRefusesOtherFiles) {
    EXPECT_EQ(errors("restore a.replay", 1), "serpiente: a.replay: this is not a backup\n");
    home.write("huge", "serpiente backup 1\n");
    std::filesystem::resize_file(home / "huge", std::size_t{1} << 30U);
    EXPECT_EQ(errors("restore huge", 1),
              "serpiente: huge: the file is too large; the limit is 256 MiB\n");
}

}  // namespace
}  // namespace serpiente
