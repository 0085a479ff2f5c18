#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

class Sim : public testing::Test {
protected:
    Sim() { home.write("yard.maze", "########\n#......#\n#...>..#\n#......#\n########\n"); }

    [[nodiscard]] Outcome sim(const std::string& options, std::string_view input = "") const {
        return home.run("serpiente sim --seed 1 " + options, input);
    }

    [[nodiscard]] std::vector<json> states(const std::string& options,
                                           std::string_view input = "") const {
        const Outcome outcome = sim(options, input);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        std::vector<json> lines;
        for (const auto line : split(outcome.out, '\n')) lines.push_back(json::parse(line));
        return lines;
    }

    Sandbox home;
};

TEST_F(Sim, PrintsAStateForEachStepAndTheMazeOnce) {
    const auto lines = states("--rules pure --maze yard.maze", "U\n");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0], json::parse(R"({"step":0, "status":"running", "winner":null,
        "snakes":[{"alive":true, "score":0, "growth":0,
                   "body":[[4,2],[3,2],[2,2]], "sections":[2,10,7]}],
        "food":[[4,1]], "extra":null, "items":[],
        "maze":["########","#......#","#...>..#","#......#","########"],
        "seed":"1", "portals":[],
        "rules":{"food_size":1, "foods":1, "growth":1, "points":1, "extras":false,
                 "tail_is_free":true, "speed":4, "step_ms":130, "goal":0, "step_limit":0,
                 "race":false, "twists":[], "battlesnake":false, "health":0, "food_chance":0,
                 "shrink_steps":0, "hazard_damage":0, "constricts":false}})"));
    EXPECT_EQ(lines[1], json::parse(R"({"step":1, "status":"running", "winner":null,
        "snakes":[{"alive":true, "score":1, "growth":0,
                   "body":[[4,1],[4,2],[3,2],[2,2]], "sections":[17,9,10,7]}],
        "food":[[3,1]], "extra":null, "items":[]})"));
}

TEST_F(Sim, StopsReadingWhenTheGameEnds) {
    const json last = states("--maze yard.maze", ".\n.\n.\nnonsense\n").back();
    EXPECT_EQ(last["step"], 3);
    EXPECT_EQ(last["status"], "lost");
    EXPECT_EQ(last["snakes"][0]["alive"], false);
    EXPECT_EQ(last["snakes"][0]["cause"], "wall");
}

TEST_F(Sim, TheWinnerIsAnIndexFromZeroOrNullForADraw) {
    const json last = states("--size 4x4 --players 2", ".U\n..\n").back();
    EXPECT_EQ(last["status"], "over");
    EXPECT_EQ(last["winner"], nullptr);
    EXPECT_EQ(states("--size 8x8 --players 2", "U\n\n\n").back()["winner"], 1);
}

TEST_F(Sim, ShowsAnExtra) {
    const json last = states("--wrap", std::string(200, '\n')).back();
    EXPECT_EQ(last["extra"], json::parse(R"({"at":[4,1],"life":52,"kind":1})"));
}

TEST_F(Sim, IgnoresCaseBlanksAndMissingLetters) {
    EXPECT_EQ(states("--players 2", "\xEF\xBB\xBF u\td \r\n\nr"),
              states("--players 2", "UD\n..\nR.\n"));
}

TEST_F(Sim, EachRuleSetHasItsField) {
    const auto size = [&](const std::string& options) {
        const json maze = states(options).at(0)["maze"];
        return std::to_string(maze[0].get<std::string>().size()) + "x" +
               std::to_string(maze.size());
    };
    EXPECT_EQ(size(""), "26x18");
    EXPECT_EQ(size("--rules xsnake"), "80x40");
    EXPECT_EQ(size("--rules pure"), "18x18");
    EXPECT_EQ(size("--size 5x4"), "7x6");
    EXPECT_EQ(size("--size 5x4 --wrap"), "5x4");
}

TEST_F(Sim, OptionsChangeTheRules) {
    const json last = states("--size 4x4 --foods 13 --growth 5 --speed 9", ".\n").back();
    EXPECT_EQ(last["food"].size(), 12U);
    EXPECT_EQ(last["snakes"][0]["growth"], 4);
    EXPECT_EQ(last["snakes"][0]["score"], 9);
}

TEST_F(Sim, ABadLineEndsItWithTheRecordingIntact) {
    const Outcome outcome = sim("--record game.replay", "U\n.\nX\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, StartsWith("serpiente: standard input:3: 'X' is not a command"));
    EXPECT_THAT(home.run("serpiente verify game.replay").out,
                StartsWith("game.replay: ok, unfinished: running step=2 "));
}

TEST_F(Sim, ALetterTooManyEndsIt) {
    const Outcome outcome = sim("", "UU\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("'UU' has a letter too many"));
}

TEST_F(Sim, AGameThatCannotStartIsRefusedWithTheReason) {
    const Outcome outcome = sim("--maze yard.maze --players 2 --record game.replay");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, StartsWith("serpiente: yard.maze: a game of 2 snakes needs a start"));
    EXPECT_FALSE(path_exists(home / "game.replay"));
}

TEST_F(Sim, ReplayPrintsTheVeryLinesThatItDid) {
    const Outcome played = sim("--players 2 --foods 99 --record game.replay", "UD\n\nRL\n\n\n");
    EXPECT_EQ(split(played.out, '\n').size(), 6U);
    EXPECT_EQ(home.run("serpiente replay --json game.replay").out, played.out);
}

TEST_F(Sim, EndsQuietlyWhenItsReaderGoes) {
    const Outcome outcome =
        home.run("yes . 2>/dev/null | (serpiente sim --wrap --seed 1; echo $? >&2) | head -n 1");
    EXPECT_EQ(outcome.err, "0\n");
}

TEST_F(Sim, CompletesTheRecordingWhenItIsTerminated) {
    const Outcome outcome = home.run(R"(
        mkfifo in out
        serpiente sim --seed 1 --record game.replay <in >out &
        exec 3>in 4<out
        echo . >&3
        read -r first <&4 && read -r second <&4
        kill $!
        exec 3>&-
        wait $!)");
    EXPECT_EQ(outcome.status, 128 + SIGTERM);
    EXPECT_THAT(home.read("game.replay"), HasSubstr("\ncheck 1 "));
}

TEST_F(Sim, LeavesTheUsersFoldersAlone) {
    home.write("config/serpiente/settings.toml", "not TOML at all");
    EXPECT_EQ(states("--maze yard.maze", ".\n.\n.\n").size(), 4U);
    EXPECT_FALSE(path_exists(home.folders().data));
}

TEST_F(Sim, TheExampleBotPlaysAGameThatVerifies) {
    const Outcome outcome = home.run(
        R"(python3 "$SOURCE/examples/bot.py" serpiente sim --size 10x10 --seed 1 --record bot.replay)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "lost step=271 score=148\n");
    EXPECT_THAT(home.run("serpiente verify bot.replay").out,
                StartsWith("bot.replay: ok, lost step=271 score=148 "));
}

TEST_F(Sim, TheExampleBotFetchesKeysAndAvoidsStonesAndShields) {
    const Outcome outcome = home.run(R"(python3 "$SOURCE/examples/bot.py" serpiente sim )"
                                     "--rules pure --seed 1 --goal 15 --twists keys,walls,shields");
    EXPECT_THAT(outcome.out, StartsWith("won ")) << outcome.err;
}

TEST_F(Sim, AGoalWinsTheGameAndOneThatIsTooHighFillsTheBoard) {
    const auto last = [this](const std::string& goal) {
        const std::string steps(999, '\n');
        return json::parse(
            split(sim("--rules pure --size 4x4 --autopilot --goal " + goal, steps).out, '\n')
                .back());
    };
    for (const auto& [goal, score] : {std::pair("3", 3), {"100", 13}, {"all", 13}}) {
        EXPECT_EQ(last(goal)["status"], "won") << goal;
        EXPECT_EQ(last(goal)["snakes"][0]["score"], score) << goal;
    }
    EXPECT_THAT(home.run("serpiente solve --goal 5 --games 2").out, StartsWith("Won 2 of 2"));
    for (const char* bad : {"0", "-3", "many", "9999999999"})
        EXPECT_EQ(sim(std::string("--goal ") + bad).status, 2) << bad;
    EXPECT_EQ(home.run("serpiente play --daily --goal 5").status, 2);
}

TEST_F(Sim, TwistsAreShownRecordedAndListedInTheScores) {
    const auto lines = states("--twists Keys --twists walls --autopilot --goal 1 --record a.replay",
                              std::string(200, '\n'));
    EXPECT_EQ(lines.at(0)["items"][0]["kind"], "key");
    EXPECT_EQ(lines.back()["status"], "won");

    const Outcome scores =
        home.run("mkdir -p '" + home.folders().games().string() + "' && cp a.replay '" +
                 home.folders().games().string() + "' && serpiente scores --json");
    EXPECT_EQ(json::parse(scores.out).at(0)["twists"], json::parse(R"(["walls","keys"])"));
    EXPECT_THAT(home.run("serpiente scores").out, HasSubstr("snakes 1, twists walls,keys, goal 1"));
}

TEST_F(Sim, BadTwistsAreUsageErrorsThatNameTheCause) {
    const auto usage_error = [&](const std::string& words) {
        const Outcome outcome = home.run("serpiente " + words);
        EXPECT_EQ(outcome.status, 2) << words;
        return outcome.err;
    };
    EXPECT_THAT(usage_error("sim --twists wals"), HasSubstr("'wals' is not a twist; they are zen"));
    EXPECT_THAT(usage_error("solve --twists wings,magnet"), HasSubstr("both move the apples"));
    for (const std::string mode : {"--daily", "--ghost a", "--original xsnake"})
        EXPECT_THAT(usage_error("play --twists rot " + mode), HasSubstr("--twists"));
    EXPECT_THAT(sim("--twists mirror --rivals 1").err,
                StartsWith("serpiente: the twist 'mirror' cannot"));
    EXPECT_THAT(sim("--twists mirror --maze happy-face").err, HasSubstr("happy-face: the twist"));
    EXPECT_THAT(usage_error("sim --twists wings --twists magnet"),
                HasSubstr("both move the apples"));
    EXPECT_THAT(home.run("serpiente play --help").out, HasSubstr("powers, rot, faster"));
    EXPECT_THAT(home.run("serpiente --complete sim --twists").out, StartsWith("zen\nwalls\n"));
}

}  // namespace
}  // namespace serpiente
