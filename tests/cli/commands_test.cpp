#include <gmock/gmock.h>

#include "support/encodings.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

class Command : public testing::Test {
protected:
    void copy_sample(const std::string& name) const {
        std::filesystem::copy(SERPIENTE_SOURCE "/tests/golden/samples/" + name, home.path());
    }

    Sandbox home;
};

TEST_F(Command, HelpHasExamples) {
    const Outcome outcome = home.run("serpiente --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:"));
    EXPECT_THAT(home.run("serpiente sim --help").out, HasSubstr("--seed"));
}

TEST_F(Command, VersionIsOneLine) {
    EXPECT_THAT(home.run("serpiente --version").out, MatchesRegex("serpiente [0-9.]+\n"));
}

TEST_F(Command, BadUsageHasStatus2AndPointsToTheHelp) {
    for (const std::string arguments :
         {"dance", "verify", "maze", "maze show", "sim --speed 10", "sim --seed -1",
          "sim --foods 0", "sim --seed 18446744073709551616", "sim --rules chess",
          "sim --players 7", "sim --size 3x9", "sim --size 8x8 --maze empty"}) {
        const Outcome outcome = home.run("serpiente " + arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.err, HasSubstr("--help")) << arguments;
    }
}

TEST_F(Command, VerifyGivesEachResult) {
    for (const auto* name : {"win.replay", "unfinished.replay", "rewind.replay"}) copy_sample(name);
    const Outcome outcome = home.run("serpiente verify win.replay unfinished.replay rewind.replay");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out,
              "win.replay: ok, won step=265 score=33 length=36\n"
              "unfinished.replay: ok, unfinished: running step=130 score=64 length=19\n"
              "rewind.replay: ok, lost step=257 score=152 length=36 (assisted)\n");
}

TEST_F(Command, VerifyFailsForABadFileAndGoesOnToTheNext) {
    copy_sample("win.replay");
    home.write("forged.replay", replaced(home.read("win.replay"), "score=33", "score=99"));
    const Outcome outcome = home.run("serpiente verify forged.replay none.replay win.replay");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, ContainsRegex("forged.replay:[0-9]+: the result differs at step 265"));
    EXPECT_THAT(outcome.err, HasSubstr("none.replay: cannot open it"));
    EXPECT_THAT(outcome.out, StartsWith("win.replay: ok"));
}

TEST_F(Command, MazeListHasTheUsersMazesToo) {
    const std::string maze = "name = My yard\ndifficulty = 3\n..>..\n.....\n.....\n.....\n";
    home.write("data/serpiente/mazes/yard.maze", maze);
    const std::string table = home.run("serpiente maze list").out;
    EXPECT_THAT(table, ContainsRegex("\nempty +0 +26x18 +1 +Empty field\n"));
    EXPECT_THAT(table, ContainsRegex("\nyard +3 +5x4 +1 +My yard\n"));

    home.write(".local/share/serpiente/mazes/usual.maze", maze);
    EXPECT_THAT(home.run("XDG_DATA_HOME= serpiente maze list").out, HasSubstr("\nusual "));
}

TEST_F(Command, MazeShowPrintsThePlainForm) {
    home.write("m.maze", "NAME=Yard\r\n  >.\r\n....\r\n....\r\n....");
    EXPECT_EQ(home.run("serpiente maze show m.maze").out,
              "name = Yard\n\n..>.\n....\n....\n....\n");
}

TEST_F(Command, MazeCheckWarnsAndStillSucceeds) {
    home.write("m.maze", "#####\n#..>#\n#...#\n#...#\n#####\n");
    const Outcome outcome = home.run("serpiente maze check m.maze empty");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "m.maze: ok, 5x5, 1 start, 1 warning\nempty: ok, 26x18, 1 start\n");
    EXPECT_EQ(outcome.err, "serpiente: m.maze:2:4: warning: this start faces a dead end\n");
}

TEST_F(Command, MazeCheckFailsForABadMaze) {
    home.write("m.maze", "..>.\n..?.\n....\n....\n");
    const Outcome outcome = home.run("serpiente maze check m.maze");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, StartsWith("serpiente: m.maze:2:3: '?' is not a tile"));
}

TEST_F(Command, AMazeOfMoreThanTwoMebibytesIsRefusedEvenFromAPipe) {
    const Outcome outcome = home.run("yes | serpiente maze check /dev/stdin");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("the file is too large; the limit is 2 MiB"));
}

}  // namespace
}  // namespace serpiente
