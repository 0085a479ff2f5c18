// The editing model, with no keys, pointer or files.

#include "app/editor/editor.hpp"

#include <gmock/gmock.h>

#include <random>

namespace serpiente {
namespace {

using testing::IsEmpty;

/// Grids here are written on one line, with a space between rows.
Editor editor_of(std::string_view grid, Tool tool = Tool::pencil, Mirror mirror = Mirror::none) {
    const auto rows = split(grid, ' ');
    Editor editor(MazeText{.rows = {rows.begin(), rows.end()}});
    editor.tool = tool;
    editor.mirror = mirror;
    return editor;
}

std::string grid_of(const Editor& editor) {
    std::string grid;
    for (const std::string& row : editor.maze().rows) grid += row + ' ';
    return std::string(trim(grid));
}

/// Makes one stroke, and returns the grid.
std::string drag(Editor& editor, const std::vector<Point>& path, bool erases = false) {
    editor.begin_stroke(path.front(), erases);
    for (const Point p : path) editor.extend_stroke(p);
    editor.end_stroke();
    return grid_of(editor);
}

std::string drawn(std::string_view grid, Tool tool, const std::vector<Point>& path,
                  Mirror mirror = Mirror::none) {
    Editor editor = editor_of(grid, tool, mirror);
    return drag(editor, path);
}

constexpr const char* bare = "..... ..... ..... .....";
constexpr const char* solid = "##### ##### ##### #####";

TEST(Tools, ThePencilLeavesNoGapHoweverFastItMoves) {
    EXPECT_EQ(drawn(bare, Tool::pencil, {{1, 1}}), "..... .#... ..... .....");
    EXPECT_EQ(drawn(bare, Tool::pencil, {{0, 0}, {4, 0}, {4, 3}}), "##### ....# ....# ....#");
}

TEST(Tools, TheEraserTurnsAnythingToFloor) {
    EXPECT_EQ(drawn("#>Aa# ##### ##### #####", Tool::eraser, {{0, 0}, {3, 0}}),
              "....# ##### ##### #####");
}

TEST(Tools, OffTheGridFreehandLeavesNoMarkAndShapesKeepToTheEdge) {
    EXPECT_EQ(drawn(solid, Tool::eraser, {{1, 0}, {-2, 0}, {-2, 3}, {0, 3}}),
              "..### ##### ##### .####");
    EXPECT_EQ(drawn(bare, Tool::pencil, {{-1, -1}, {9, -1}}), bare);
    EXPECT_EQ(drawn(bare, Tool::rectangle, {{-3, -3}, {9, 9}}), "##### #...# #...# #####");
}

TEST(Tools, ALineJoinsItsEndsByCellsThatShareSides) {
    EXPECT_EQ(drawn(bare, Tool::line, {{0, 1}, {2, 3}, {3, 1}}), "..... ####. ..... .....");
    EXPECT_EQ(drawn(bare, Tool::line, {{4, 2}, {0, 0}}), "##... .###. ...## .....");
}

TEST(Tools, ARectangleIsHollowButRubsOutAllThatItHolds) {
    EXPECT_EQ(drawn(bare, Tool::rectangle, {{3, 2}, {0, 0}}), "####. #..#. ####. .....");
    Editor editor = editor_of(solid, Tool::rectangle);
    EXPECT_EQ(drag(editor, {{0, 0}, {3, 2}}, true), "....# ....# ....# #####");
}

TEST(Tools, FillSwapsOneStretchAndStopsAtCornersAndEdges) {
    const char* parted = "..#.. .#... #..>. #....";
    EXPECT_EQ(drawn(parted, Tool::fill, {{0, 0}}), "###.. ##... #..>. #....");
    EXPECT_EQ(drawn(parted, Tool::fill, {{4, 0}}), "..### .#### ###># #####");
    EXPECT_EQ(drawn(parted, Tool::fill, {{0, 3}}), "..#.. .#... ...>. .....");
}

TEST(Tools, TheMirrorCopiesWallsButNotStartsOrPortals) {
    EXPECT_EQ(drawn(bare, Tool::line, {{0, 0}, {1, 0}}, Mirror::left_right),
              "##.## ..... ..... .....");
    EXPECT_EQ(drawn(bare, Tool::pencil, {{1, 0}}, Mirror::top_bottom), ".#... ..... ..... .#...");
    EXPECT_EQ(drawn(solid, Tool::eraser, {{1, 0}}, Mirror::both), "#.#.# ##### ##### #.#.#");
    EXPECT_EQ(drawn(bare, Tool::start, {{1, 0}}, Mirror::both), ".>... ..... ..... .....");
    EXPECT_EQ(drawn(bare, Tool::portal, {{1, 0}}, Mirror::both), ".A... ..... ..... .....");
}

TEST(Tools, AStartFindsRoomIsTurnedByAClickAndIsAimedByADrag) {
    Editor editor = editor_of("#...# #...# #...# #...#", Tool::start);
    EXPECT_EQ(drag(editor, {{1, 2}}), "#...# #...# #v..# #...#");
    EXPECT_EQ(drag(editor, {{1, 2}}), "#...# #...# #<..# #...#");
    EXPECT_EQ(drag(editor, {{1, 2}, {2, 0}}), "#...# #...# #^..# #...#");
    EXPECT_EQ(drag(editor, {{1, 2}}, true), "#...# #...# #...# #...#");
}

TEST(Tools, PortalsPairUpAndAClickMatchesTheTwinsSize) {
    Editor editor = editor_of(bare, Tool::portal);
    EXPECT_EQ(drag(editor, {{0, 0}, {1, 1}}), "AA... AA... ..... .....");
    EXPECT_EQ(drag(editor, {{3, 2}}), "AA... AA... ...AA ...AA");
    EXPECT_EQ(drag(editor, {{3, 0}}), "AA.B. AA... ...AA ...AA");
    editor.tool = Tool::exit;
    EXPECT_EQ(drag(editor, {{1, 3}}), "AA.B. AA... ...AA .b.AA");
    editor.tool = Tool::portal;
    EXPECT_EQ(drag(editor, {{2, 2}}), "AA.B. AA... ..CAA .b.AA");
}

TEST(Resizing, AWallMovesWithItsEdgeDoorsAndAll) {
    Editor editor = editor_of("##.## #>..# ..#.. #...# ##.##");
    editor.resize({7, 6});
    EXPECT_EQ(grid_of(editor), "##.#### #>....# ..#.... #.....# #.....# ##.####");
    editor.resize({4, 4});
    EXPECT_EQ(grid_of(editor), "##.# #>.# ..#. ##.#");
}

TEST(Resizing, AnOpenEdgeGainsFloor) {
    Editor editor = editor_of("...# .... .... #...");
    editor.resize({5, 5});
    EXPECT_EQ(grid_of(editor), "...#. ..... ..... #.... .....");
}

TEST(Resizing, GoingTooFarAndBackLosesNothingAndIsOneEdit) {
    Editor editor = editor_of("...... ...... ...... .....#");
    for (const int width : {5, 4, 3, 4, 5, 6, 7}) editor.resize({width, 4});
    EXPECT_EQ(grid_of(editor), "....... ....... ....... .....#.");
    EXPECT_TRUE(editor.undo());
    EXPECT_EQ(editor.size(), (Point{6, 4}));
    EXPECT_FALSE(editor.undo());
}

TEST(Resizing, KeepsToTheSizesOfAMaze) {
    Editor editor = editor_of("#. .");
    EXPECT_EQ(grid_of(editor), "#... .... .... ....");
    editor.resize({0, 9999});
    EXPECT_EQ(editor.size(), (Point{4, 512}));
}

TEST(Undo, AStrokeThatIsCancelledOrChangesNothingIsNoEdit) {
    Editor editor = editor_of(bare);
    editor.begin_stroke({1, 1});
    EXPECT_NE(grid_of(editor), bare);
    editor.cancel_stroke();
    EXPECT_EQ(drag(editor, {{1, 1}}, true), bare);
    EXPECT_FALSE(editor.undo());
}

TEST(Undo, AlwaysAgreesWithAListOfEveryState) {
    std::mt19937 random(1);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const auto anywhere = [&] { return Point{below(14) - 2, below(14) - 2}; };
    Editor editor = editor_of(bare);
    std::vector<std::string> states{format_maze(editor.maze())};
    std::size_t place = 0;
    bool resized = false;

    for (int i = 0; i < 3000; ++i) {
        const int choice = below(10);
        if (choice < 2) {
            ASSERT_EQ(editor.undo(), place > 0);
            if (place > 0) --place;
        } else if (choice < 4) {
            ASSERT_EQ(editor.redo(), place + 1 < states.size());
            if (place + 1 < states.size()) ++place;
        } else if (choice == 4 && !resized) {
            editor.resize(anywhere());
        } else if (choice == 5) {
            editor.set(below(2) == 0 ? "name" : "author", std::to_string(below(3)));
        } else {
            editor.tool = static_cast<Tool>(below(tool_count));
            editor.next_mirror();
            drag(editor, {anywhere(), anywhere(), anywhere()}, below(4) == 0);
        }
        resized = choice == 4 && !resized;

        const std::string now = format_maze(editor.maze());
        if (choice >= 4 && now != states[place]) {
            states.resize(++place);
            states.push_back(now);
        }
        ASSERT_EQ(now, states[place]) << i;
        ASSERT_EQ(parse_maze_text(now, "m").rows, editor.sketch()->tiles.rows()) << i;
    }
    EXPECT_GT(place, 500U);
    while (place > 0 && editor.undo()) ASSERT_EQ(format_maze(editor.maze()), states[--place]);
    EXPECT_EQ(grid_of(editor), bare);
}

/// The grid, with an `x` on each shaded cell.
std::string shading_of(Editor& editor) {
    std::string grid = grid_of(editor);
    const Sketch& sketch = *editor.sketch();
    for (Cell cell = 0; cell < sketch.tiles.cell_count(); ++cell) {
        if (sketch.no_food_cells[cell]) grid[cell + sketch.tiles.point(cell).y] = 'x';
    }
    return grid;
}

TEST(Sketch, ShadesDeadEndsAndSealedRoomsWhileAStrokeIsStillGoing) {
    Editor editor = editor_of("######### #..>....# #.......# #.####### #########");
    EXPECT_EQ(shading_of(editor), "######### #..>....# #.......# #x####### #########");
    editor.begin_stroke({5, 1});
    editor.extend_stroke({5, 2});
    EXPECT_EQ(shading_of(editor), "######### #..>.#xx# #....#xx# #x####### #########");
}

TEST(Sketch, OneFaultHidesNeitherTheOthersNorTheShading) {
    Editor editor = editor_of("######### #..>...A# #>.....b# #.####### #########");
    EXPECT_EQ(shading_of(editor), "######### #..>...A# #>.....x# #x####### #########");
    EXPECT_EQ(editor.sketch()->maze, nullptr);
    std::vector<Point> cells;
    for (const MazeWarning& finding : editor.sketch()->findings)
        cells.push_back(finding.at.value());
    EXPECT_THAT(cells, testing::UnorderedElementsAre(Point{7, 1}, Point{7, 2}, Point{1, 2}));
}

TEST(Sketch, AHoleInAPortalIsOneFinding) {
    EXPECT_THAT(editor_of("..>.. AA... A.... .....").sketch()->findings, testing::SizeIs(1));
}

TEST(Sketch, ALargeGridIsCheckedWhenTheStrokeEnds) {
    Editor editor = editor_of(bare);
    editor.resize({130, 130});
    editor.begin_stroke({0, 0});
    EXPECT_THAT(editor.sketch()->findings, IsEmpty());
    editor.end_stroke();
    EXPECT_EQ(editor.sketch()->findings.at(0).fault, MazeFault::no_start);
}

TEST(Sketch, EachFindingIsAtItsCell) {
    const auto finding = [](std::string_view grid) {
        const MazeWarning first = editor_of(grid).sketch()->findings.at(0);
        return std::pair(first.fault, first.at.value_or(Point{-1, -1}));
    };
    EXPECT_THAT(editor_of("..>.. ..... ..... .....").sketch()->findings, IsEmpty());
    EXPECT_EQ(finding(bare), std::pair(MazeFault::no_start, Point{-1, -1}));
    EXPECT_EQ(finding("..... .#>.. ..... ....."),
              std::pair(MazeFault::start_has_no_room, Point{2, 1}));
    EXPECT_EQ(finding("..... ..>#. ..... ....."), std::pair(MazeFault::dead_end, Point{2, 1}));
    EXPECT_EQ(finding("..>.. ..... ...A. ....."),
              std::pair(MazeFault::portal_unpaired, Point{3, 2}));
    EXPECT_EQ(finding("..>.. ..... ##### ..>.. ..... #####"),
              std::pair(MazeFault::food_unreachable, Point{0, 3}));
}

}  // namespace
}  // namespace serpiente
