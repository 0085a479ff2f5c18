#include "core/food_list.hpp"

#include <gmock/gmock.h>

#include "core/field.hpp"
#include "core/game.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

TEST(FoodList, KeepsItsOrderWhicheverIsTaken) {
    FoodList food(10);
    for (const Cell cell : {7, 0, 9, 3}) food.push_back(cell);
    food.erase(0);
    food.push_back(0);
    food.erase(7);
    EXPECT_THAT(std::vector<Cell>(food.begin(), food.end()), ElementsAre(9, 3, 0));
    EXPECT_EQ(food.front(), 9U);
    EXPECT_EQ(food.back(), 0U);
    EXPECT_EQ(food.size(), 3U);
    EXPECT_TRUE(food.contains(3));
    EXPECT_FALSE(food.contains(7));
}

/// "Choosing a spot" in docs/rules.md, done the slow way.
std::optional<Cell> spot_by_the_rules(const Board& board, int side, Chance chance) {
    const Maze& maze = board.maze();
    const auto is_free = [&](Cell cell) {
        for (int i = 0; i < side * side; ++i) {
            const Point p = maze.point(cell) + Point{i % side, i / side};
            if (!maze.contains(p) || board.content(maze.cell(p)) != Content::empty) return false;
        }
        return true;
    };
    for (std::uint32_t attempt = 0; attempt < Board::tries; ++attempt) {
        const Cell cell = chance.below(maze.cell_count(), attempt);
        if (is_free(cell)) return cell;
    }
    std::vector<Cell> spots;
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        if (is_free(cell)) spots.push_back(cell);
    }
    if (spots.empty()) return std::nullopt;
    return spots[chance.below(spots.size(), Board::tries)];
}

TEST(Food, FallsByTheRulesOnALargeCrowdedBoardThatKeepsChanging) {
    for (const Point size : {Point{512, 9}, Point{67, 61}}) {
        const auto maze = std::make_shared<Maze>(empty_field(size, 1, true));
        Board board(maze, CellSet(maze->cell_count(), true));
        for (Cell cell = 0; cell < maze->cell_count(); ++cell) board.enter(cell, {});

        // A square is freed a cell at a time, and covered again later, so that its parts fall in
        // different counts.
        for (unsigned turn = 0; turn < 600; ++turn) {
            const auto cell_of = [&](unsigned t) {
                const Cell corner = Chance(1, Purpose::extra_spot, t / 4).below(maze->cell_count());
                return (corner + t % 2 + t / 2 % 2 * size.x) % maze->cell_count();
            };
            if (board.content(cell_of(turn)) == Content::snake) board.vacate(cell_of(turn));
            if (turn >= 10 && board.content(cell_of(turn - 10)) == Content::empty)
                board.enter(cell_of(turn - 10), {});

            const Chance chance(1, Purpose::food_spot, turn);
            for (const int side : {1, 2})
                ASSERT_EQ(board.pick_spot(side, chance), spot_by_the_rules(board, side, chance))
                    << turn;
        }
    }
}

}  // namespace
}  // namespace serpiente
