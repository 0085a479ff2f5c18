#include "app/ui/xray.hpp"

#include <fmt/format.h>

#include "support/app_fixture.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A row for each of the maze's, with a character for each cell.
std::vector<std::string> xray_picture(const Game& game, auto character_of) {
    std::vector<std::string> rows(game.maze().height());
    for (Cell cell = 0; const XrayCell& view : xray_of(game).cells)
        rows[game.maze().point(cell++).y] += character_of(view);
    return rows;
}

std::string arrow_of(Direction way) {
    return {way == Direction::none ? '.' : "^>v<"[ordinal(way)]};
}

std::vector<std::string> lines_of(const XrayCard& card) {
    std::vector<std::string> lines;
    for (const XrayRow& row : card.rows) {
        std::string line =
            row.label + (row.bits ? fmt::format(" {:05b} ", *row.bits) : " ") + row.text;
        for (const Direction way : row.arrows) line += arrow_of(way);
        lines.push_back(line);
    }
    return lines;
}

Game lane_game() { return Game(lane_match().header.setup); }

TEST(XrayData, CellsHoldXSnakesNumbersAndTheirWaysOut) {
    Rules rules = xsnake_rules.usual();
    rules.foods = 1;
    Game game = game_of(rules, R"(
        #######
        #...**#
        #oo>**#
        #.....#
        #######)");
    play(game, "D");
    EXPECT_THAT(xray_picture(game, [](XrayCell c) { return std::to_string(c.contents); }),
                ElementsAre("2222222", "2000342", "2011562", "2001002", "2222222"));
    EXPECT_THAT(xray_picture(game, [](XrayCell c) { return arrow_of(c.way_out); }),
                ElementsAre(".......", ".......", "..>v...", ".......", "......."));
    const Xray xray = xray_of(game);
    EXPECT_EQ(xray.cells[game.maze().cell({3, 2})], (XrayCell{.contents = 1,
                                                              .section = Section(12),
                                                              .way_out = Direction::down,
                                                              .topic = XrayTopic::neck}));
    EXPECT_EQ(xray.cells[game.maze().cell({2, 2})].topic, XrayTopic::tail);

    play(game, "D");
    EXPECT_THAT(xray_picture(game, [](XrayCell c) { return arrow_of(c.crash); }),
                ElementsAre(".......", ".......", ".......", "...v...", "......."));
}

TEST(XrayData, TheCardsGiveTheStepsArithmeticInBinary) {
    Game game = lane_game();
    play(game, "R R");
    EXPECT_THAT(xray_of(game).tail.note, HasSubstr("grew"));
    play(game, "R");
    EXPECT_THAT(lines_of(xray_of(game).neck),
                ElementsAre("Old head 10010 18", "AND 01111 00010 >", "Opposite 01000 <",
                            "New direction 00010 >", "Their sum 01010 10", "New neck 11010 26"));
    play(game, "R R");
    EXPECT_THAT(lines_of(xray_of(game).tail),
                ElementsAre("Old tail 00111 7", "Next section 11010 26", "AND of both 00010 >",
                            "Opposite 01000 <", "15 minus that 00111 7", "New tail 10111 23"));
}

TEST(XrayData, ACrashedSnakeKeepsItsCodesAndHasNoArithmetic) {
    Game game = lane_game();
    play(game, "U U U");
    const Xray xray = xray_of(game);
    EXPECT_EQ(xray.cells[game.snake(first_snake).head].section.code(), 1);
    EXPECT_THAT(xray.neck.note, HasSubstr("crashed"));
    EXPECT_TRUE(xray.tail.rows.empty());
}

TEST(XrayData, AnExtraAppearsWhenItsCountdownRunsOutAndThenAges) {
    serpiente::Setup setup = endless_match().header.setup;
    setup.rules.extras = true;
    Game game(setup);
    const auto extra_lines = [&] {
        const std::vector<std::string> lines = lines_of(xray_counters({.game = &game}));
        return std::vector(lines.end() - 3, lines.end());
    };
    for (int left = game.extra_countdown().value_or(0); left > 0; --left) {
        ASSERT_THAT(extra_lines(), ElementsAre(fmt::format("Steps to an extra {}", left),
                                               "The extra's life –", "Its picture, 0 to 15 –"));
        game.step({});
    }
    EXPECT_THAT(extra_lines(), ElementsAre("Steps to an extra –", "The extra's life 64",
                                           "Its picture, 0 to 15 0"));
    EXPECT_EQ(xray_of(game).cells[game.extra().value_or(Item{}).cell].contents, 7);
    play(game, ". . . .");
    EXPECT_THAT(extra_lines(),
                testing::IsSupersetOf({"The extra's life 60", "Its picture, 0 to 15 1"}));
}

class XrayKey : public AppFixture {
protected:
    [[nodiscard]] bool shown() const { return player->app.scene().xray; }
    [[nodiscard]] std::vector<std::string> counters() const {
        return lines_of(xray_counters(player->app.scene()));
    }
};

TEST_F(XrayKey, WorksInPracticeAndShowsTheQueueAndTheGrowthToCome) {
    PlayRequest request = lane_match();
    request.header.mode = Mode::practice;
    request.header.setup.rules.growth = 4;
    player->start(request);
    player->press("X");
    player->repeat("X");
    EXPECT_TRUE(shown());
    player->press("Right");
    player->wait(step);
    player->press("Up Left Down");
    EXPECT_THAT(counters(),
                ElementsAre("To grow (espera) 3", "Turn queue ^<v", "Foods out (comida) 1"));
    player->press("P PadY");
    EXPECT_FALSE(shown());
    EXPECT_EQ(player->page().title, "Paused");
}

TEST_F(XrayKey, WorksInWatchAndStaysOnForTheViewerWhichShowsTheNextTurn) {
    player->click_under_more("Watch");
    player->click("Start");
    player->press("X");
    EXPECT_TRUE(shown());
    player->press("Escape Escape Escape");

    player->start(lane_match());
    EXPECT_FALSE(shown()) << "a plain game has no key to turn it off";
    player->play_out("Up");
    player->click("Watch");
    EXPECT_TRUE(shown());
    EXPECT_THAT(counters(), testing::Contains("Turn queue ^"));
    player->press("X");
    EXPECT_FALSE(shown());
}

TEST_F(XrayKey, WorksInEveryGameOnlyIfTheProgramWasStartedWithIt) {
    player->start(lane_match());
    player->press("X");
    EXPECT_FALSE(shown());

    restart({.xray_everywhere = true});
    player->start(lane_match());
    EXPECT_TRUE(shown());
    player->press("X");
    EXPECT_FALSE(shown());
}

TEST_F(XrayKey, GivesWayToAPlayerWhoAlreadySteersWithX) {
    restart_with_settings(R"(keys_2 = ["W", "D", "X", "A"])");
    EXPECT_THAT(player->read_notices(), testing::IsEmpty());
    player->click_under_more("Practice");
    player->press("X V");
    EXPECT_EQ(player->game().snake(first_snake).heading, Direction::down);
    EXPECT_TRUE(shown());
}

TEST_F(XrayKey, NeverTakesAnArrowThatMenusNeed) {
    restart_with_settings(R"(keys_1 = ["Up", "Right", "X", "Left"])");
    player->press("Down");
    EXPECT_EQ(player->page().selected, 1);
}

}  // namespace
}  // namespace serpiente
