#include <gmock/gmock.h>

#include <set>

#include "draw/paint/image.hpp"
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

    /// Makes a sample one of the user's own games.
    void store_sample(const std::string& name) const {
        home.write(home.folders().games() / name,
                   home.read(SERPIENTE_SOURCE "/tests/golden/samples/" + name));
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
    for (const std::string arguments : {"dance",
                                        "verify",
                                        "maze",
                                        "maze show",
                                        "sim --speed 10",
                                        "sim --seed -1",
                                        "sim --foods 0",
                                        "sim --seed 18446744073709551616",
                                        "sim --rules chess",
                                        "sim --players 7",
                                        "sim --size 3x9",
                                        "sim --size 8x8 --maze empty",
                                        "play --original nibbles",
                                        "play --original xsnake --speed 3",
                                        "play --original xsnake --difficulty 1",
                                        "play --original conclase --rules pure",
                                        "play --original conclase --difficulty 6",
                                        "play --original conclase --difficulty 1 --maze empty",
                                        "play --original conclase --daily",
                                        "play --difficulty 1",
                                        "play --daily --ghost a",
                                        "replay a --compact"}) {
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

TEST_F(Command, ScoresHasATableForEachKindOfFinishedGame) {
    EXPECT_EQ(home.run("serpiente scores").out, "No finished games yet.\n");
    for (const auto* name : {"win.replay", "unfinished.replay", "rewind.replay"})
        store_sample(name);
    EXPECT_EQ(home.run(R"(serpiente scores | sed "s|$HOME|~|")").out,
              R"(pure, Empty field 8x8, speed 4, foods 1, growth 1, snakes 1
    RANK   SCORE  LENGTH     TIME  DATE        NAME          FILE
       1      33      36     0:34  2026-01-01                ~/data/serpiente/games/win.replay

classic, Empty field 14x14, speed 4, foods 1, growth 1, snakes 1
    RANK   SCORE  LENGTH     TIME  DATE        NAME          FILE
assisted     152      36     0:33  2026-01-01                ~/data/serpiente/games/rewind.replay
)");
}

TEST_F(Command, ScoresAsJsonLeavesOutAnEditedGameAndSaysSo) {
    EXPECT_EQ(home.run("serpiente scores --json").out, "[]\n");
    store_sample("win.replay");
    const Path games = home.folders().games();
    home.write(games / "edited.replay",
               replaced(home.read(games / "win.replay"), "score=33", "score=34"));
    const Outcome outcome =
        home.run(R"(serpiente scores --json | sed "s|$HOME|~|" | tr -d '\n' | tr -s ' ')");
    EXPECT_EQ(
        outcome.out,
        R"([ { "score": 33, "file": "~/data/serpiente/games/win.replay", "rank": 1, )"
        R"("assisted": false, "name": "", "date": "2026-01-01T12:00:00Z", "length": 36, )"
        R"("steps": 265, "milliseconds": 34450, "status": "won", "kind": "c5d6b46ad46af7ed", )"
        R"("mode": "free", "rules": "pure", "maze": "Empty field", "width": 8, "height": 8, )"
        R"("speed": 4, "foods": 1, "growth": 1, "snakes": 1, "seed": "7", )"
        R"("goal": null, "foods_eaten": 33, "attempts": null, "twists": [], "title": "" }])");
    EXPECT_THAT(outcome.err, ContainsRegex("edited.replay:34: the result differs.*not listed"));
}

TEST_F(Command, AnExportedThemeLoadsAndIsNeverOverwritten) {
    copy_sample("win.replay");
    EXPECT_EQ(home.run("serpiente theme export 'mi tema'").status, 0);
    const Outcome used =
        home.run("serpiente replay win.replay --screenshot a.png --theme 'mi tema'");
    EXPECT_EQ(used.status, 0);
    EXPECT_EQ(used.err, "");

    home.write("mi tema/sheet.png", "my art");
    EXPECT_THAT(home.run("serpiente theme export 'mi tema'").err, HasSubstr("already exists"));
    EXPECT_EQ(home.read("mi tema/sheet.png"), "my art");
}

TEST_F(Command, AScreenshotNeedsNoDisplayAndIsOfTheLastStepUnlessTold) {
    copy_sample("win.replay");
    const auto picture = [&](const std::string& options) {
        EXPECT_EQ(home.run("serpiente replay win.replay --screenshot a.png " + options).status, 0);
        return home.read("a.png");
    };
    const std::string last = picture("");
    EXPECT_TRUE(decode_image(last));
    EXPECT_TRUE(picture("--step 265") == last);
    EXPECT_FALSE(picture("--step 0") == last);
    EXPECT_THAT(home.run("serpiente replay win.replay --screenshot a.png --step 266").err,
                HasSubstr("there is no step 266; this game has steps 0 to 265"));
}

TEST_F(Command, AScreenshotCanHaveTheXrayInEitherLanguage) {
    copy_sample("classic.replay");
    std::set<std::string> pictures;
    for (const std::string options : {"", "--xray", "--xray --lang es"}) {
        const Outcome outcome =
            home.run("serpiente replay classic.replay --step 9 --screenshot a.png " + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(pictures.insert(home.read("a.png")).second) << options;
    }
}

TEST_F(Command, WithNoDisplayItSaysSoAndNamesWhatWorks) {
    copy_sample("win.replay");
    for (const std::string arguments : {"", "play", "replay win.replay"}) {
        const Outcome outcome =
            home.run("unset SDL_VIDEODRIVER; timeout 60 serpiente " + arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, ContainsRegex("there is no display.*sim, arena, solve, verify"));
    }
}

}  // namespace
}  // namespace serpiente
