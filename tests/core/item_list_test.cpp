#include "core/item_list.hpp"

#include <gmock/gmock.h>

#include "core/field.hpp"
#include "core/game.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

TEST(ItemList, KeepsTheOrderOfEachKindWhicheverIsTaken) {
    ItemList items(10);
    for (const Cell cell : {7, 0, 9, 3}) items.add({.cell = cell});
    items.add({.kind = ItemKind::extra, .cell = 5});
    items.remove({.cell = 0});
    items.add({.cell = 0});
    items.remove({.cell = 7});
    const auto food = items.of_kind(ItemKind::food);
    EXPECT_THAT(std::vector(food.begin(), food.end()),
                ElementsAre(Item{.cell = 9}, Item{.cell = 3}, Item{.cell = 0}));
    EXPECT_EQ(food.front().cell, 9U);
    EXPECT_EQ(food.back().cell, 0U);
    EXPECT_EQ(food.size(), 3U);
    EXPECT_EQ(items.of_kind(ItemKind::extra).size(), 1U);
    EXPECT_EQ(items.over(5).kind, ItemKind::extra);
}

/// "Choosing a spot" in docs/rules.md, done the slow way.
std::optional<Cell> spot_by_the_rules(const Board& board, int side, ItemRandom random) {
    const Maze& maze = board.maze();
    const auto is_free = [&](Cell cell) {
        for (int i = 0; i < side * side; ++i) {
            const Point p = maze.point(cell) + Point{i % side, i / side};
            if (!maze.contains(p) || board.content(maze.cell(p)) != Content::empty) return false;
        }
        return true;
    };
    for (std::uint32_t attempt = 0; attempt < Board::random_tries; ++attempt) {
        const Cell cell = random.below(maze.cell_count(), attempt);
        if (is_free(cell)) return cell;
    }
    std::vector<Cell> spots;
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        if (is_free(cell)) spots.push_back(cell);
    }
    if (spots.empty()) return std::nullopt;
    return spots[random.below(spots.size(), Board::random_tries)];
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
                const Cell corner =
                    ItemRandom(1, RandomPurpose::extra_spot, t / 4).below(maze->cell_count());
                return (corner + t % 2 + t / 2 % 2 * size.x) % maze->cell_count();
            };
            if (board.content(cell_of(turn)) == Content::snake) board.vacate(cell_of(turn));
            if (turn >= 10 && board.content(cell_of(turn - 10)) == Content::empty)
                board.enter(cell_of(turn - 10), {});

            const ItemRandom random(1, RandomPurpose::food_spot, turn);
            for (const int side : {1, 2})
                ASSERT_EQ(board.pick_spot(side, random), spot_by_the_rules(board, side, random))
                    << turn;
        }
    }
}

}  // namespace
}  // namespace serpiente
