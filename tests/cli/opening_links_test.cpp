#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class LinkInPlaceOfAFile : public testing::Test {
protected:
    /// The command has the sample links as $GAME and $MAZE.
    [[nodiscard]] Outcome run(const std::string& command) const {
        return home.run(R"(samples="$SOURCE/tests/golden/samples"
                           GAME=$(cat "$samples/links/classic.link")
                           MAZE=$(cat "$samples/links/maze.link")
                        )" +
                        command);
    }

    Sandbox home;
};

TEST_F(LinkInPlaceOfAFile, AGameIsVerifiedAndReplayed) {
    EXPECT_EQ(run("serpiente verify $GAME").out, "link: ok, lost step=880 score=444 length=71\n");
    const std::string steps = run("serpiente replay --json $GAME").out;
    EXPECT_THAT(steps, StartsWith("{"));
    EXPECT_EQ(steps, run(R"(serpiente replay --json "$samples/classic.replay")").out);
}

TEST_F(LinkInPlaceOfAFile, AMazeIsShownCheckedAndPlayed) {
    EXPECT_THAT(run("serpiente maze show $MAZE").out, StartsWith("name = Dos salas ñ\n"));
    EXPECT_THAT(run("serpiente maze check $MAZE").out, StartsWith("link: ok, 12x5, 1 start"));
    EXPECT_EQ(run("serpiente sim --maze $MAZE --record a.replay").status, 0);
    EXPECT_THAT(home.read("a.replay"), HasSubstr("\nmaze = Dos salas ñ\n"));
}

TEST_F(LinkInPlaceOfAFile, AnErrorGivesTheCauseAndNotTheLink) {
    for (const char* command : {"verify", "replay", "play --ghost", ""}) {
        const Outcome outcome = run(fmt::format("serpiente {} ${{GAME%????}}", command));
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_EQ(outcome.err, "serpiente: the link was cut short; copy the whole of it\n");
    }
    EXPECT_THAT(run("serpiente play --maze $GAME").err, EndsWith("holds a game, not a maze\n"));
}

TEST_F(LinkInPlaceOfAFile, AFileWhoseNameLooksLikeALinkIsStillAFile) {
    EXPECT_THAT(run(R"(cp "$samples/win.replay" 'a#g1-b'; serpiente verify 'a#g1-b')").out,
                StartsWith("a#g1-b: ok, won"));
}

}  // namespace
}  // namespace serpiente
