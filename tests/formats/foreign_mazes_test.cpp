// The levels here are our own. tests/store/installed_levels_test.cpp tries the real ones.

#include <gmock/gmock.h>

#include "formats/maze_file.hpp"
#include "support/encodings.hpp"
#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// Expects the same maze from a file however an editor has saved it.
void expect_same_from_any_editor(const std::string& text, std::string_view name) {
    const std::string crlf = with_line_ends(text, "\r\n");
    const std::vector<std::string> forms{crlf,
                                         with_line_ends(text, "\r"),
                                         with_line_ends(text, " \t\n"),
                                         with_line_ends(text, "\n\n"),
                                         "\xEF\xBB\xBF" + crlf,
                                         "\xFF\xFE" + as_utf16(crlf),
                                         "\xFE\xFF" + as_utf16(crlf, true),
                                         "\n\n" + text + "\n  \n",
                                         std::string(trim(text))};
    const std::string expected = format_maze(parse_maze(text, name));
    for (int i = 0; const std::string& form : forms)
        EXPECT_EQ(format_maze(parse_maze(form, name)), expected) << "form " << i++;
}

constexpr const char* pen = R"(; A level
name    = Peñón
author=Ana
start
########
#      #
#   @x #
# ##   #
########
end
# The end
)";

std::string converted(std::string_view bytes) { return format_maze(parse_maze(bytes, "p.nsnake")); }

TEST(Nsnake, BecomesOneOfOurs) {
    EXPECT_EQ(converted(pen),
              "name = Peñón\nauthor = Ana\n\n########\n#......#\n#...>..#\n#.##...#\n########\n");
}

TEST(Nsnake, IsTheSameFromAnyEditorAndHoweverItIsTyped) {
    expect_same_from_any_editor(pen, "P.NSNAKE");
    EXPECT_EQ(converted(replaced(pen, "ñó", "\xF1\xF3")), converted(pen));
    EXPECT_EQ(converted(replaced(replaced(pen, "start", " Start"), "name", "NAME")),
              converted(pen));
    EXPECT_EQ(converted(replaced(pen, "author", "difficulty=hard\nauthor")), converted(pen));
}

TEST(Nsnake, TheOuterRingIsWallWhateverItHolds) {
    EXPECT_EQ(converted(replaced(pen, "# ##   #", "  ##")), converted(pen));
    EXPECT_EQ(converted("start\n      \n   @  \n      \n      \nend"),
              "######\n#..>.#\n#....#\n######\n");
}

TEST(Nsnake, TheLastHeadCountsAndSlidesUntilItsBodyFits) {
    EXPECT_THAT(parse_maze(replaced(pen, "# ##   #", "#@##   #"), "p.nsnake").rows,
                ElementsAre("########", "#......#", "#......#", "#.##..>#", "########"));
}

TEST(Nsnake, ErrorsGiveTheLineAndTheCause) {
    const auto fault = [](std::string_view from, std::string_view to) {
        return error_from([&] { converted(replaced(pen, from, to)); });
    };
    EXPECT_THAT(fault(pen, ""), StartsWith("p.nsnake: there is no grid"));
    EXPECT_THAT(fault("author=", "by "), StartsWith("p.nsnake:3: 'by Ana' is not 'key=value'"));
    EXPECT_THAT(fault("start\n", ""),
                StartsWith("p.nsnake:9: 'end' is not 'key=value' or 'start'"));
    EXPECT_THAT(fault("end\n", ""), StartsWith("p.nsnake:4: this 'start' has no 'end'"));
    EXPECT_THAT(fault("@", " "), StartsWith("p.nsnake:4: the grid has no start"));
    EXPECT_THAT(fault("   @x ", "  #@# "),
                StartsWith("p.nsnake:7:5: there is no room for the snake"));
    EXPECT_THAT(fault("#   @", "#\t@"), StartsWith("p.nsnake:7:2: a tab inside a row"));
    EXPECT_THAT(fault("#      #\n#   @x #\n# ##   #", "#   @  #"),
                StartsWith("p.nsnake:5: the grid is too small"));
}

/// These rows at the top left of a level that is otherwise floor.
std::string nibbles_level(std::vector<std::string> rows) {
    rows.resize(66);
    std::string text;
    for (const std::string& row : rows)
        text += row + std::string(92 - code_points(row).size(), '.') + '\n';
    return text;
}

std::string drawn_level() {
    return nibbles_level(
        {"┏━┳┓┣╋┫┗┻┛┃", "▶..+a..◀..▼", "...........", ".Q..Q..R.r.", "...........", "..▲........"});
}

std::vector<std::string> top_left(const MazeText& maze) {
    std::vector<std::string> rows(maze.rows.begin(), maze.rows.begin() + 6);
    for (std::string& row : rows) row.resize(11);
    return rows;
}

MazeFile nibbles(std::string_view bytes) { return parse_maze(bytes, "l.gnl"); }

TEST(Nibbles, BecomesOneOfOurs) {
    const MazeFile file = nibbles(drawn_level());
    EXPECT_EQ(file.maze->size(), (Point{92, 66}));
    EXPECT_THAT(top_left(file), ElementsAre("###########", "..>..<.....", "AA.AA.BB...",
                                            "AA^AA.BB.bv", "...........", "..........."));
    EXPECT_THAT(file.warnings, IsEmpty());
}

TEST(Nibbles, TheOlderLettersMeanTheSame) {
    EXPECT_EQ(nibbles(nibbles_level({"bcdefghijkl", "p......n..o", "", "", "", ".m"})).rows,
              nibbles(nibbles_level({"┃━┗┛┏┓┻┣┫┳╋", "▶......◀..▼", "", "", "", ".▲"})).rows);
}

TEST(Nibbles, AStartMayCrossAnEdge) {
    EXPECT_EQ(nibbles(nibbles_level({"▲"})).rows.at(64).front(), '^');
}

TEST(Nibbles, IsTheSameFromAnyEditor) { expect_same_from_any_editor(drawn_level(), "L.GNL"); }

TEST(Nibbles, APortalWithNoPartnerIsFloorWithAWarning) {
    const MazeFile file = nibbles(replaced(drawn_level(), "r", "."));
    EXPECT_EQ(top_left(file).at(2), "AA.AA......");
    EXPECT_THAT(file.warnings,
                ElementsAre(StartsWith("l.gnl:4:8: warning: this portal has no partner")));
}

TEST(Nibbles, ErrorsGiveTheLineAndTheCause) {
    const auto fault = [](std::string_view from, std::string_view to) {
        return error_from([&] { nibbles(replaced(drawn_level(), from, to)); });
    };
    const std::string floor = std::string(92, '.') + '\n';
    EXPECT_THAT(fault(drawn_level(), ""), StartsWith("l.gnl: there are 0 rows"));
    EXPECT_THAT(fault(floor, ""), StartsWith("l.gnl:65: there are 65 rows"));
    EXPECT_THAT(fault(floor, floor + floor),
                StartsWith("l.gnl:67: a Nibbles level has only 66 rows"));
    EXPECT_THAT(fault("+", ""), StartsWith("l.gnl:2: this line has 91 characters"));
    EXPECT_THAT(fault("+", "#"), StartsWith("l.gnl:2:4: '#' is not a Nibbles tile"));
    EXPECT_THAT(fault("▶..", "▶.┃"), StartsWith("l.gnl:2:1: this start needs two cells of floor"));
    EXPECT_THAT(fault("▶..", "▶┃."), StartsWith("l.gnl:2:3: a start needs two cells of floor"));
    EXPECT_THAT(fault(".Q", "Q."), StartsWith("l.gnl:4:1: a portal also needs the cells above"));
    EXPECT_THAT(fault("R.r", "Q.."), StartsWith("l.gnl:4:8: a portal is two of 'Q', or one"));
    EXPECT_THAT(fault(drawn_level(), nibbles_level({})),
                StartsWith("l.gnl: the level has no start"));
}

}  // namespace
}  // namespace serpiente
