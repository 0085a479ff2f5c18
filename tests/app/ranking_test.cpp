// What ranks and what counts is the same on the panel, in the tables, in the statistics and in
// `serpiente scores`.

#include <fmt/format.h>

#include "app/text/phrases.hpp"
#include "app/ui/hud.hpp"
#include "formats/recorder.hpp"
#include "play/new_game.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;

class TrueScores : public AppFixture {
protected:
    /// The ranks in the first table, and the games and apples in the statistics. It checks that
    /// `serpiente scores` has as many rows.
    std::string standings() {
        restart();
        player->click("Records");
        const auto facts =
            std::get<StatisticsPanel>(player->page().as<RecordsBody>()->panel).figures;
        player->press("Escape");
        player->open_latest_scores();
        std::string text;
        std::size_t rows = 0;
        for (const MenuItem& item : player->page().items) {
            if (item.kind != MenuItem::Kind::row) continue;
            text += fmt::format("rank {}, ", item.cells.front());
            ++rows;
        }
        const std::string json = home.run("serpiente scores --json").out;
        EXPECT_EQ(std::ranges::count(json, '{'), rows) << json;
        return text + fmt::format("games {}, apples {}", facts[0].heading, facts[1].heading);
    }

    void play(std::string_view key, Mode mode) {
        PlayRequest match = lane_match();
        match.header.mode = mode;
        player->start(match);
        player->play_out(key);
    }

    /// Stores the game that these commands make, and then going straight on.
    void store(const GameHeader& header, const std::vector<Commands>& turns = {}) {
        Game game(header.setup);
        Recorder recorder(game);
        for (std::size_t i = 0; game.running(); ++i) {
            game.step(i < turns.size() ? turns[i] : Commands{});
            recorder.record_step(game);
        }
        home.write(home.folders().games() / "stored.replay",
                   format_header(header) + recorder.take());
    }

    [[nodiscard]] std::string lead() const { return hud_fields(player->app.scene()).at(2).text; }
};

TEST_F(TrueScores, AGameWithPointsRanksAndCounts) {
    play("Right", Mode::free);
    EXPECT_EQ(standings(), "rank 1, games 1, apples 1");
}

TEST_F(TrueScores, ARivalsScoreIsNotThePlayers) {
    GameHeader header = lane_match().header;
    header.rivals = {Strength::normal};
    header.mode = Mode::watch;
    store(header);
    player->start(lane_match());
    EXPECT_EQ(player->app.scene().best, std::nullopt);
    EXPECT_EQ(standings(), "games 0, apples 0");
}

TEST_F(TrueScores, TryingAMazeCountsNowhere) {
    play("Right", Mode::trial);
    play("Right", Mode::free);
    EXPECT_EQ(player->app.scene().best, std::nullopt);
    EXPECT_EQ(standings(), "rank 1, games 1, apples 1");
}

TEST_F(TrueScores, TheAutopilotsApplesAreNotThePlayers) {
    PlayRequest match = lane_match();
    match.header.mode = Mode::practice;
    player->start(match);
    player->press("Tab");
    player->wait(20 * step);
    ASSERT_GT(player->game().snake(first_snake).foods_eaten, 0);
    player->press("Tab");
    player->play_out("Up");
    EXPECT_EQ(standings(), "rank –, games 0, apples 0");
}

TEST_F(TrueScores, NorIsALossWithNoPointsOrARoundThatHasNotBegun) {
    play("Up", Mode::free);
    player->start(first_round_of_a_match());
    player->press("Up");
    while (player->game().running()) player->wait(step);
    ASSERT_EQ(player->game().snake(first_snake).score, 0);
    EXPECT_EQ(standings(), "games 0, apples 0");
}

TEST_F(TrueScores, ARoundWonWithNoPointsCounts) {
    GameHeader header =
        plan_game({.rules = "pure", .seed = 1, .players = 1, .rivals = 1}, find_maze("empty", {}));
    const auto circle = [](std::size_t i) { return all_directions.at(i % 4); };
    std::vector<Commands> turns(100);
    for (std::size_t i = 0; i < turns.size(); ++i) turns[i] = {circle(i)};
    store(header, turns);
    ASSERT_EQ(read_scores(home.folders()).games.at(0).score, 0);
    EXPECT_EQ(standings(), "rank 1, games 1, apples 0");
}

TEST_F(TrueScores, InARaceToAGoalTimeDecidesAndThePanelShowsTheLead) {
    GameHeader header = lane_match().header;
    header.setup.rules.goal = 1;
    store(header);
    player->drop(finished_file());
    player->press("Tab Up Right");
    player->wait(step);
    EXPECT_EQ(lead(), "+0.00") << "the ghost has only just eaten";
    player->wait(step);
    EXPECT_EQ(lead(), "+0.13");
}

TEST_F(TrueScores, TheVerdictOfSuchARaceIsInSeconds) {
    using enum Direction;
    GameHeader header = lane_match().header;
    header.setup.rules.goal = 1;
    store(header, {{up}, {right}, {right}, {down}});
    player->drop(finished_file());
    player->press("Tab");
    player->play_out("Right");
    EXPECT_THAT(player->page().text(), HasSubstr("You beat the ghost by 0:00.26."));
    EXPECT_EQ(lead(), "-0.26");

    player->press("Enter");
    player->play_out("Up");
    EXPECT_THAT(player->page().text(), HasSubstr("The ghost goes on to the goal"));

    store(header);
    player->drop(home.folders().games() / "stored.replay");
    player->press("Tab Up Right");
    player->wait(2 * step);
    player->play_out("Down");
    EXPECT_THAT(player->page().text(), HasSubstr("The ghost won by 0:00.26."));
    EXPECT_EQ(lead(), "+0.26");
}

TEST_F(TrueScores, DatesAreLocalOnScreenAndInUtcInFiles) {
    GameHeader header = lane_match().header;
    header.date = "2026-12-24T22:30:00Z";
    store(header);
    EXPECT_THAT(home.run("TZ=JST-9 serpiente scores").out, HasSubstr("  2026-12-25  "));
    EXPECT_THAT(home.run("TZ=PST+8 serpiente scores").out, HasSubstr("  2026-12-24  "));
    EXPECT_THAT(home.run("TZ=JST-9 serpiente scores --json").out, HasSubstr(header.date));

    setenv("TZ", "JST-9", 1);
    player->open_latest_scores();
    EXPECT_EQ(player->page().items.at(0).cells.back(), "2026-12-25");
    player->press("Enter");
    EXPECT_THAT(player->page().title, testing::StartsWith("2026-12-25 "));
    player->press("Enter");
    EXPECT_THAT(player->page().text(), testing::EndsWith("2026-12-25"));
    unsetenv("TZ");

    EXPECT_EQ(local_date("2026-13-40T00:00:00Z"), "2026-13-40");
    EXPECT_EQ(local_date("mañana por la tarde"), "mañana por");
}

TEST_F(TrueScores, AFieldHasTheSizeThatNewGameGaveIt) {
    store(lane_match().header);
    player->click("Records");
    EXPECT_THAT(player->page().items.at(2).detail, testing::StartsWith("10 × 5"));
    player->press("Down Enter");
    EXPECT_THAT(player->page().items.at(0).note, HasSubstr("10 × 5 cells"));
    EXPECT_THAT(home.run("serpiente scores --json").out, HasSubstr(R"("width": 12)"));
}

TEST_F(TrueScores, AFilesNameCannotCommandATerminalAndIsStillIndexed) {
    store(lane_match().header);
    std::filesystem::rename(finished_file(),
                            home.folders().games() / "a\u009B\xE2\x80\xAE\t\n.replay");
    for (int run = 0; run < 2; ++run) {
        EXPECT_THAT(home.run("serpiente scores --json").out,
                    HasSubstr(R"(a\u009b\u202e\t\n.replay)"));
    }
    EXPECT_EQ(std::ranges::count(home.read(home.folders().index()), '\n'), 1);
}

}  // namespace
}  // namespace serpiente
