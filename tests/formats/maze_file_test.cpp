#include "formats/maze_file.hpp"

#include <gmock/gmock.h>

#include "support/encodings.hpp"
#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::StartsWith;

constexpr const char* plain = R"(name = Two rooms
difficulty = 2

#####..#####
#....#.....#
#..>.#..A..#
#.A..#.....#
#####..#####
)";

std::string tidied(std::string_view bytes) { return format_maze(parse_maze(bytes, "m")); }

std::string fault_of(std::string_view bytes) {
    return error_from([&] { parse_maze(bytes, "m"); });
}

std::string open_grid(int width, int height) {
    std::string text;
    for (int y = 0; y < height; ++y) text += std::string(width, '.') + '\n';
    return text.replace(2, 1, ">");
}

TEST(MazeFile, HasAHeaderAndAGrid) {
    const MazeFile file = parse_maze(plain, "m");
    EXPECT_EQ(file.value("name"), "Two rooms");
    EXPECT_EQ(file.difficulty(), 2);
    EXPECT_EQ(file.maze->rows().at(2), "#..>.#..A..#");
    EXPECT_EQ(format_maze(file), plain);
}

TEST(MazeFile, IsTheSameFromAnyEditor) {
    const std::string crlf = with_line_ends(plain, "\r\n");
    EXPECT_EQ(tidied(crlf), plain);
    EXPECT_EQ(tidied(with_line_ends(plain, "\r")), plain);
    EXPECT_EQ(tidied(with_line_ends(plain, " \t\n")), plain);
    EXPECT_EQ(tidied("\xEF\xBB\xBF" + crlf), plain);
    EXPECT_EQ(tidied("\xFF\xFE" + as_utf16(crlf)), plain);
    EXPECT_EQ(tidied("\xFE\xFF" + as_utf16(crlf, true)), plain);
    EXPECT_EQ(tidied(as_utf16(plain)), plain);
    EXPECT_EQ(tidied("\n\n" + crlf + "\n  \n"), plain);
    EXPECT_EQ(tidied(trim(plain)), plain);
    EXPECT_EQ(parse_maze(replaced(plain, "Two", "Pe\xF1\xF3n"), "m").value("name"), "Peñón rooms");
}

TEST(MazeFile, IsTheSameHoweverItIsTyped) {
    EXPECT_EQ(tidied(replaced(plain, "name = ", "NAME=")), plain);
    EXPECT_EQ(tidied(replaced(plain, "\n\n", "\n")), plain);
    EXPECT_EQ(tidied(replaced(plain, "#....#", "#    #")), plain);
}

TEST(MazeFile, KeepsCommentsWhereTheyStand) {
    const std::string noted =
        "; First\n" + replaced(plain, "#..>", "; The start:\n#..>") + "; Last\n";
    EXPECT_EQ(parse_maze(noted, "m").rows, parse_maze(plain, "m").rows);
    EXPECT_EQ(tidied(noted), noted);
}

TEST(MazeFile, KeepsUnknownKeysAndNeedsNoHeader) {
    const std::string signed_maze = replaced(plain, "name", "author = Ana = A.\nname");
    EXPECT_EQ(tidied(signed_maze), signed_maze);
    EXPECT_EQ(tidied(open_grid(4, 4)), "..>.\n....\n....\n....\n");
}

TEST(MazeFile, AFirstRowOfPortalsIsNotATitleEvenBeforeAComment) {
    EXPECT_EQ(parse_maze("AABB\n; The exits:\na..b\n..>.\n....\n", "m").rows.front(), "AABB");
}

TEST(MazeFile, ErrorsGiveTheLineAndTheCause) {
    const auto fault = [](std::string_view from, std::string_view to) {
        return fault_of(replaced(plain, from, to));
    };
    EXPECT_THAT(fault("#....#", "#...#"),
                StartsWith("m:5:12: this row has 11 cells and the first has 12"));
    EXPECT_THAT(fault("A..#\n", "A.. \n"), StartsWith("m:6:12: this row has 11 cells"));
    EXPECT_THAT(fault("#....#", "#\t#"), StartsWith("m:5:2: a tab inside a row"));
    EXPECT_THAT(fault("#....#", "#.█..#"), StartsWith("m:5:3: '█' is not a tile; use #"));
    EXPECT_THAT(fault("name = ", ""), StartsWith("m:1: 'Two rooms' is neither 'key = value' nor"));
    EXPECT_THAT(fault(">", "."), StartsWith("m:4: the maze has no start"));
    EXPECT_THAT(fault("A", "."), StartsWith("m:7:3: portal 'A' leads nowhere"));
    EXPECT_THAT(fault("#..>", "\n#..>"), StartsWith("m:6: a blank line inside the grid"));
    EXPECT_THAT(fault("#..>", "a = b\n#..>"), StartsWith("m:6: 'key = value' lines go before"));
    EXPECT_THAT(fault("2", "hard"), StartsWith("m:2: the difficulty is 'hard'"));
    EXPECT_THAT(fault_of(""), StartsWith("m: there is no grid"));
}

TEST(MazeFile, IsFrom4x4To512x512) {
    EXPECT_EQ(parse_maze(open_grid(512, 512), "m").maze->cell_count(), 262'144U);
    EXPECT_EQ(fault_of(open_grid(3, 4)),
              "m:1: the grid is 3x4; a maze is from 4x4 to 512x512 cells");
    EXPECT_THAT(fault_of(open_grid(4, 3)), StartsWith("m:1: the grid is 4x3"));
    EXPECT_THAT(fault_of(open_grid(513, 4)), StartsWith("m:1: the grid is too large"));
    EXPECT_THAT(fault_of(open_grid(4, 513)), StartsWith("m:513: the grid is too large"));
}

}  // namespace
}  // namespace serpiente
