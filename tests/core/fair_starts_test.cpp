#include "core/fair_starts.hpp"

#include <gmock/gmock.h>

#include "core/maze_review.hpp"
#include "play/lobby.hpp"
#include "store/maze_library.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

std::shared_ptr<const Maze> versus_grid(const MazeEntry& arena, int snakes) {
    Lobby lobby;
    lobby.rivals.assign(snakes - 1, Strength::easy);
    return lobby.plan(arena).setup.maze;
}

std::vector<MazeEntry> built_in_arenas() {
    std::vector<MazeEntry> arenas = built_in_mazes();
    std::erase_if(arenas, [](const MazeEntry& maze) { return maze.file.value("arena") != "yes"; });
    EXPECT_EQ(arenas.size(), 4U);
    return arenas;
}

TEST(Fairness, IsTheSmallestTerritoryOverTheLargest) {
    const auto maze = maze_of(R"(
        ##########
        #..>..>..#
        ##########
        ##########)");
    EXPECT_EQ(fairness(*maze, maze->starts()), 1);

    const auto uneven = maze_of(R"(
        ##########
        #..><....#
        ##########
        ##########)");
    EXPECT_DOUBLE_EQ(fairness(*uneven, uneven->starts()), 3.0 / 5);
}

TEST(FairStarts, EveryArenaAndTheFieldAreFairForAnyNumber) {
    std::vector<MazeEntry> mazes = built_in_arenas();
    mazes.push_back(find_maze("empty", {}));
    for (const MazeEntry& arena : mazes) {
        for (int snakes = 2; snakes <= max_snakes; ++snakes) {
            const auto maze = versus_grid(arena, snakes);
            SCOPED_TRACE(arena.id + " for " + std::to_string(snakes));
            EXPECT_GE(fairness(*maze, maze->starts().first(snakes)), 0.9);
            EXPECT_THAT(review(maze), testing::IsEmpty());
        }
    }
}

TEST(FairStarts, TwoOrFourSnakesLieEvenlyAboutTheMiddleOfAnArena) {
    for (const MazeEntry& arena : built_in_arenas()) {
        for (const int snakes : {2, 4}) {
            const auto maze = versus_grid(arena, snakes);
            Point sum;
            for (const Start& start : maze->starts().first(snakes))
                sum = sum + maze->point(start.body[0]);
            EXPECT_EQ(2 * sum.x, snakes * (maze->width() - 1)) << arena.id;
            EXPECT_EQ(2 * sum.y, snakes * (maze->height() - 1)) << arena.id;
        }
    }
}

TEST(FairStarts, SixSnakesKeepTheArenasOwnGridAndSoItsScoreTable) {
    for (const MazeEntry& arena : built_in_arenas())
        EXPECT_EQ(versus_grid(arena, 6)->fingerprint(), arena.file.maze->fingerprint()) << arena.id;
}

TEST(FairStarts, OtherGamesKeepTheArenasOwnGrid) {
    for (const MazeEntry& arena : built_in_arenas())
        EXPECT_EQ(plan_game({.players = 4}, arena).setup.maze, arena.file.maze) << arena.id;
}

TEST(FairStarts, AUsersStartsAreChosenAmongAndNeverMoved) {
    MazeEntry arena;
    arena.file.maze = maze_of(R"(
        ##############
        #..>......<..#
        #..>......<..#
        #............#
        #............#
        #..>......<..#
        ##############)");
    for (int snakes = 2; snakes <= max_snakes; ++snakes) {
        const auto maze = versus_grid(arena, snakes);
        EXPECT_EQ(std::ssize(maze->starts()), snakes);
        for (const Start& start : maze->starts())
            EXPECT_EQ(arena.file.maze->tile(start.body[0]).facing(), start.facing);
    }
    const auto four = versus_grid(arena, 4);
    EXPECT_EQ(four->rows()[2], "#............#");
}

}  // namespace
}  // namespace serpiente
