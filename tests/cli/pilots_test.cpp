#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Pilots : public testing::Test {
protected:
    [[nodiscard]] json last_line(const std::string& command) const {
        return json::parse(home.run(command + " | tail -n 1").out);
    }

    Sandbox home;
};

TEST_F(Pilots, SolveGivesTheSameFiguresForAnyJobsAndTouchesNoFiles) {
    const std::string solve = "serpiente solve --size 6x6 --seed 3 --games 12 --json --jobs ";
    const json one = last_line(solve + "1");
    EXPECT_EQ(one["games"], 12);
    EXPECT_EQ(one["won"], 12);
    EXPECT_GT(one["standard_error"], 0);
    EXPECT_EQ(last_line(solve + "5"), one);
    EXPECT_FALSE(path_exists(home.folders().data));
}

TEST_F(Pilots, SimWithTheAutopilotPlaysTheGameThatSolveDoes) {
    for (const std::string game : {"--size 8x6 --seed 7", "--size 6x5 --wrap --seed 2"}) {
        const json end = last_line("yes L | serpiente sim --rules pure --autopilot " + game);
        EXPECT_EQ(end["status"], "won");
        EXPECT_EQ(end["step"], last_line("serpiente solve --games 1 --json " + game)["mean_steps"]);
    }
}

TEST_F(Pilots, RivalsFollowThePlayersAndTheirTurnsAreRecorded) {
    const Outcome played = home.run(
        "yes . | head -n 60 | serpiente sim --maze bullring --seed 1 "
        "--rivals 3 --strength hard --record game.replay");
    EXPECT_EQ(home.run("serpiente replay game.replay --json").out, played.out);

    const json snakes = last_line("serpiente replay game.replay --json")["snakes"];
    ASSERT_EQ(snakes.size(), 4U);
    EXPECT_EQ(snakes[0]["alive"], false);
    EXPECT_EQ(snakes[1]["alive"], true);
}

TEST_F(Pilots, SimReadsALineForEachStepEvenWithNoPlayers) {
    EXPECT_EQ(last_line("printf '\\n\\n\\n' | serpiente sim --players 0 --rivals 2")["step"], 3);
}

TEST_F(Pilots, ImpossibleCrewsAreBadUsage) {
    for (const auto& [command, cause] : {std::pair{"sim --players 4 --rivals 3", "7 snakes"},
                                         {"sim --players 0", "0 snakes"},
                                         {"sim --rivals 1 --strength best", "easy|normal|hard"},
                                         {"solve --rivals 1", "sim --autopilot"},
                                         {"solve --games 0", "from 1 to"},
                                         {"frob", "the commands are play, sim"},
                                         {"maze", "the commands are list, show, check"}}) {
        const Outcome outcome = home.run(std::string("serpiente ") + command);
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST_F(Pilots, HelpIsACommandToo) {
    for (const std::string topic : {"", "solve", "maze check"}) {
        EXPECT_EQ(home.run("serpiente help " + topic).out,
                  home.run("serpiente " + topic + " --help").out);
    }
}

}  // namespace
}  // namespace serpiente
