// The levels in Debian's nsnake and gnome-nibbles packages, which ./check installs.

#include <gmock/gmock.h>

#include <algorithm>

#include "pilot/pilot.hpp"
#include "store/maze_library.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;

class InstalledLevels : public testing::Test {
protected:
    void SetUp() override {
        const MazeLibrary library = list_mazes(folders);
        ASSERT_THAT(library.problems, IsEmpty());
        for (const MazeSummary& maze : library.mazes) {
            if (maze.origin != MazeSummary::Origin::built_in) levels.push_back(load_maze(maze));
        }
        ASSERT_EQ(levels.size(), 57U) << "install the packages nsnake and gnome-nibbles";
    }

    Sandbox home;
    Folders folders{.data = home.path(), .shared = {"/usr/share"}};
    std::vector<MazeEntry> levels;
};

TEST_F(InstalledLevels, AreListedAndFoundByTheProgram) {
    const auto run = [&](const std::string& words) {
        return home.run("XDG_DATA_DIRS=/usr/share serpiente " + words).out;
    };
    const std::string table = run("maze list");
    for (const MazeEntry& level : levels) EXPECT_THAT(table, HasSubstr('\n' + level.id + ' '));
    EXPECT_THAT(table, ContainsRegex("\nnibbles-level008 +- +92x66 +6 +Nibbles 8\n"));
    EXPECT_THAT(table, ContainsRegex("\nnsnake-tetris +- +78x21 +1 +nSnake: Tetris\n"));
    EXPECT_THAT(run("sim --maze nibbles-level008 --players 6"), HasSubstr(R"("status":"running")"));
}

TEST_F(InstalledLevels, ReadBackFromOurFormat) {
    for (const MazeEntry& level : levels)
        EXPECT_EQ(parse_maze(format_maze(level.file), "m").rows, level.file.rows) << level.id;
}

TEST_F(InstalledLevels, InEachASnakeGetsToItsFood) {
    for (const MazeEntry& level : levels) {
        Game game({.rules = {.goal = 2}, .maze = level.file.maze, .seed = 1});
        const auto pilot = make_greedy();
        while (game.running() && game.steps() < 5000)
            game.step({pilot->steer(PlayerView(game, first_snake))});
        EXPECT_EQ(game.status(), Status::won) << level.id;
    }
}

/// Puts a snake in front of a portal, and returns where its head is after one step.
Point landing_from(const Maze& maze, Point head, Direction facing) {
    std::vector<std::string> rows = maze.rows();
    for (std::string& row : rows)
        std::ranges::replace_if(row, [](char c) { return Tile(c).is_start(); }, '.');
    rows[head.y][head.x] = Tile::start_symbols[ordinal(facing)];
    Game game({.maze = std::make_shared<Maze>(rows)});
    game.step({});
    EXPECT_TRUE(game.running());
    return maze.point(game.body(game.snake(first_snake)).front().cell);
}

TEST_F(InstalledLevels, EveryPortalCarriesASnakeToItsPartner) {
    int portals = 0;
    for (const MazeEntry& level : levels) {
        const Maze& maze = *level.file.maze;
        for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
            const Tile portal = maze.tile(cell);
            if (!portal.is_portal()) continue;
            SCOPED_TRACE(level.file.locate(maze.point(cell), "this portal").english());
            for (const Direction way : all_directions) {
                const Point head = maze.beside(maze.point(cell), !way);
                const Point neck = maze.beside(head, !way);
                const std::array needed{head, neck, maze.beside(neck, !way),
                                        maze.point(maze.next(maze.cell(head), way))};
                if (!std::ranges::all_of(needed, [&](Point p) { return maze.tile(p).is_floor(); }))
                    continue;
                const Point end = landing_from(maze, head, way);
                const Tile partner =
                    maze.tile(end).is_exit() ? maze.tile(end) : maze.tile(maze.beside(end, !way));
                EXPECT_EQ(partner.letter(), portal.letter());
                EXPECT_GT(std::abs(end.x - head.x) + std::abs(end.y - head.y), 3);
                ++portals;
            }
        }
    }
    EXPECT_GT(portals, 0);
}

}  // namespace
}  // namespace serpiente
