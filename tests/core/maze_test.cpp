#include <gmock/gmock.h>

#include <map>

#include "core/field.hpp"
#include "core/maze_review.hpp"
#include "support/errors.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

std::string fault_of(Rows rows) {
    return error_from([&] { Maze(std::move(rows)); });
}

/// Expects food cells wherever the picture has '*', and under its first snake if `under_snake`.
void expect_food_cells(std::string_view picture, bool under_snake) {
    const auto maze = maze_of(picture);
    const CellSet cells = food_cells(*maze, maze->starts().first(1));
    const auto& body = maze->starts().front().body;
    for (Cell cell = 0; const char symbol : picture) {
        if (symbol == ' ' || symbol == '\n') continue;
        const bool expected = symbol == '*' || (under_snake && std::ranges::count(body, cell) != 0);
        EXPECT_EQ(cells[cell], expected) << "cell " << cell;
        ++cell;
    }
}

std::vector<std::string> warnings_of(std::string_view picture) {
    std::vector<std::string> messages;
    for (const MazeWarning& warning : review(maze_of(picture))) messages.push_back(warning.message);
    return messages;
}

TEST(Maze, StartsAreInReadingOrderAndMayLieAcrossAnEdge) {
    const Maze maze({"...v", "....", ">...", "#...", "....", "...."});
    ASSERT_EQ(maze.starts().size(), 2U);
    EXPECT_THAT(maze.starts()[0].body, ElementsAre(3, 23, 19));
    EXPECT_THAT(maze.starts()[1].body, ElementsAre(8, 11, 10));
}

TEST(Maze, RefusesStartsThatDoNotFit) {
    EXPECT_THAT(fault_of({"#.>.", "....", "....", "...."}), HasSubstr("two cells of floor"));
    EXPECT_THAT(fault_of({".A>.", "....", "..A.", "...."}), HasSubstr("two cells of floor"));
    EXPECT_THAT(fault_of({"..>.", "....", ".v..", "...."}), HasSubstr("lie on another's"));
    EXPECT_THAT(fault_of(Rows(4, "....")), HasSubstr("no start"));
    EXPECT_EQ(fault_of(Rows(6, "..>.")), "(no error)");
    EXPECT_THAT(fault_of(Rows(7, "..>.")), HasSubstr("seventh start"));
}

TEST(Maze, RefusesPortalsThatDoNotPairUp) {
    const auto fault = [](const char* top, const char* bottom) {
        return fault_of({"..>...", top, bottom, "......"});
    };
    EXPECT_THAT(fault(".A....", "......"), HasSubstr("leads nowhere"));
    EXPECT_THAT(fault("A.A.A.", "......"), HasSubstr("a third portal"));
    EXPECT_THAT(fault("AA.A..", "......"), HasSubstr("differ in size"));
    EXPECT_THAT(fault("AA.AA.", "A..AA."), HasSubstr("filled rectangle"));
    EXPECT_THAT(fault("A....A", "......"), HasSubstr("spans an edge"));
    EXPECT_THAT(fault(".a....", "......"), HasSubstr("needs exactly one portal 'A'"));
    EXPECT_THAT(fault("A.A.a.", "......"), HasSubstr("needs exactly one portal 'A'"));
    EXPECT_THAT(fault("A.a.a.", "......"), HasSubstr("a second 'a'"));
}

TEST(FoodCells, LeaveOutDeadEndsAndClosedRooms) {
    expect_food_cells(R"(
        ###########
        #oo>...#..#
        #*#*####..#
        #*******###
        ###.##**###
        ###########)",
                      true);
}

TEST(FoodCells, LeaveOutTheRoomOfAnUnusedStart) {
    expect_food_cells(R"(
        #########
        #oo>#oo>#
        #***#...#
        #########)",
                      true);
}

TEST(FoodCells, ReachThroughPortalsAndNeedNotIncludeTheStart) {
    expect_food_cells(R"(
        ###########
        #oo>A#**###
        ######**.a#
        ###########)",
                      false);
}

TEST(Food, FallsEvenlyWhetherOrNotTheRandomTriesFindRoom) {
    // Six free cells in 1,600: about two in five placements need the count of free spots.
    Rows rows(40, std::string(40, '#'));
    rows[1].replace(1, 3, "..>");
    rows[2].replace(1, 3, "...");
    rows[3].replace(1, 3, "...");
    const auto maze = std::make_shared<Maze>(rows);
    const Game game({.rules = {.foods = 1}, .maze = maze});
    Board board = game.board();
    board.take_item(game.food().front());

    std::map<Cell, int> counts;
    for (unsigned item = 0; item < 6000; ++item) {
        ++counts[board.pick_spot(1, ItemRandom(1, RandomPurpose::food_spot, item)).value()];
    }
    EXPECT_EQ(counts.size(), 6U);
    for (const auto& [cell, count] : counts) EXPECT_NEAR(count, 1000, 100) << "cell " << cell;
}

TEST(ItemRandom, IsFrozen) {
    EXPECT_EQ(Hash().add(0).value(), 0xe220a8397b1dcdafU);  // SplitMix64's first output.
    EXPECT_EQ(Hash().add_all(1, 1, 0, 0).value(), 0xc965d6348c188782U);
}

TEST(Field, HasARingOfWallUnlessItWraps) {
    EXPECT_EQ(empty_field({4, 4}).rows(),
              (Rows{"######", "#....#", "#....#", "#..>.#", "#....#", "######"}));
    EXPECT_EQ(empty_field({5, 4}, 2, true).rows(), (Rows{".....", "..>..", ".....", "..<.."}));
}

TEST(Field, HoldsSixSnakesIfEitherSideIsThatLong) {
    EXPECT_EQ(empty_field({4, 6}, 6).starts().size(), 6U);
    EXPECT_EQ(empty_field({6, 4}, 6).starts().size(), 6U);
    EXPECT_THAT(error_from([] { empty_field({5, 5}, 6); }), HasSubstr("too small for 6 snakes"));
}

TEST(Field, LosesItsOuterWallOnlyIfThatIsWhole) {
    EXPECT_EQ(without_outer_wall(empty_field({4, 4})).rows(),
              (Rows{"....", "....", "..>.", "...."}));
    const Maze gated({"######", "#....#", "#..>..", "#....#", "#....#", "######"});
    EXPECT_EQ(without_outer_wall(gated).rows(), gated.rows());
}

TEST(Advice, WarnsOfAStartThatFacesADeadEnd) {
    EXPECT_THAT(warnings_of(R"(
        ########
        #oo>...#
        #...####
        #...####
        ########)"),
                ElementsAre("this start faces a dead end"));
}

TEST(Advice, WarnsOfFoodOutOfReachOrWithNoWayBack) {
    EXPECT_THAT(warnings_of(R"(
        ############
        #oo>.#oo>..#
        #....#.....#
        #...A#....a#
        ############)"),
                ElementsAre("food can appear here, but start 1 cannot come back from it",
                            "food can appear here, but start 2 cannot reach it"));
}

TEST(Advice, WarnsOfARuleSetWithNoRoomForFood) {
    EXPECT_THAT(warnings_of(R"(
        ######
        #oo>.#
        #.##.#
        #....#
        ######)"),
                ElementsAre(HasSubstr("under xsnake rules there is no room")));
}

}  // namespace
}  // namespace serpiente
