// Files of another kind than they were given as, and files that pass a reader's limits.

#include "formats/wrong_file_type.hpp"

#include <gmock/gmock.h>

#include "core/field.hpp"
#include "formats/maze_file.hpp"
#include "formats/recording.hpp"
#include "formats/settings.hpp"
#include "store/assets.hpp"
#include "support/encodings.hpp"
#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* small_grid = "######\n#..>.#\n#....#\n######\n";
constexpr const char* small_level = "name=Pen\nstart\n######\n#  @ #\n#    #\n######\nend\n";

std::string as_maze(std::string_view bytes, const char* name = "m") {
    return error_from([&] { parse_maze(bytes, name); });
}

std::string as_recording(std::string_view bytes) {
    return error_from([&] { parse_recording(bytes, "r"); });
}

/// A recording of no steps, with these lines in its header.
std::string recording_with(const std::string& lines) {
    const std::string text = format_header({{.maze = std::make_shared<Maze>(empty_field({4, 4}))}});
    return replaced(text, "begin\n", lines + "begin\n");
}

std::string repeated(std::string_view piece, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece;
    return text;
}

TEST(WrongFile, TheTxtThatNotepadAddsIsIgnored) {
    EXPECT_EQ(parse_maze(small_level, "pen.nsnake.TXT").value("name"), "Pen");
    EXPECT_TRUE(is_maze_file("pen.maze.txt"));
    EXPECT_FALSE(is_maze_file("pen.txt"));
    EXPECT_EQ(maze_stem("my.pen.maze.txt"), "my.pen");
    EXPECT_EQ(maze_stem("my.pen.txt"), "my.pen");
}

TEST(WrongFile, ALineThatGivesTheSizeIsNotPartOfTheGrid) {
    for (const std::string size : {"4 6", "6x4", "4, 6", "4"})
        EXPECT_THAT(as_maze(size + '\n' + small_grid),
                    StartsWith("m:1: '" + size + "' is not part of the grid"));
    EXPECT_THAT(as_maze("4 6\n" + replaced(small_grid, ">", "*")),
                AllOf(HasSubstr("not part of the grid"), HasSubstr("replace '*'")));
}

TEST(WrongFile, AGridOfOtherSymbolsIsJudgedAsAWhole) {
    EXPECT_THAT(
        as_maze("1111\n1001\n1001\n1111\n"),
        StartsWith("m: this grid is drawn in another way, with '1' and '0'; use # for wall"));
    EXPECT_THAT(as_maze("+--+\n|  |\n|  |\n+--+\n"), HasSubstr("with '+', '-' and '|'"));
    EXPECT_THAT(as_maze("XXXX\nX  X\nX  X\nXXXX\n"), HasSubstr("another way, with 'X';"));
    EXPECT_THAT(as_maze("Shopping\nmilk, rye\nplums\n"), StartsWith("m: this is not a maze"));
}

TEST(WrongFile, APictureIsCalledOne) {
    const std::string jpeg("\xFF\xD8\xFF\xE0\0\x10JFIF\0", 11);
    for (const char* name : {"m.maze", "m.nsnake", "m.gnl"}) {
        EXPECT_THAT(as_maze(asset("themes/lcd.png"), name), HasSubstr(": this is a PNG picture"));
        EXPECT_THAT(as_maze(jpeg, name), HasSubstr(": this is a JPEG picture"));
    }
    EXPECT_THAT(as_recording(asset("themes/lcd.png")), StartsWith("r: this is a PNG picture"));
    EXPECT_THAT(as_recording(jpeg), StartsWith("r: this is a JPEG picture"));
    EXPECT_THAT(as_maze(std::string("RIFF\1\0\0\0", 8)), StartsWith("m: this is not a text file"));
}

TEST(WrongFile, OneOfOursUnderTheWrongNameIsToldWhichItNeeds) {
    EXPECT_THAT(as_maze(recording_with("")), StartsWith("m: this is a recording, not a maze"));
    EXPECT_EQ(as_maze(small_level),
              "m: this is an nSnake level; give it a name that ends in .nsnake");
    EXPECT_THAT(as_maze(small_grid, "m.gnl"), HasSubstr("a name that ends in .maze"));
    EXPECT_THAT(as_recording(small_grid), HasSubstr("if its name ends in .maze"));
    EXPECT_THAT(explain_wrong_recording(small_grid, "m.maze").value().english(),
                HasSubstr("play --maze"));
    EXPECT_EQ(explain_wrong_recording(
                  "{\"turn\": 1}\n{\"turn\": 2}\n{\"turn\": 3}\n{\"turn\": 4}\n", "m"),
              std::nullopt);
    EXPECT_THAT(as_recording("1111\n1001\n1001\n1111\n"), HasSubstr("it may be a grid"));
}

TEST(ReadersLimit, AMazeHasTenThousandCommentsAndKeys) {
    const std::string notes = repeated(";\nk=\n", 5000);
    EXPECT_EQ(parse_maze(notes + small_grid, "m").comments.size(), 5000U);
    EXPECT_THAT(as_maze(notes + ";\n" + small_grid),
                StartsWith("m:10001: there are more than 10,000"));
}

TEST(ReadersLimit, ARecordingsHeaderHasAThousandKeys) {
    std::string keys;
    for (int i = 0; i < 1000; ++i) keys += "k" + std::to_string(i) + " = 1\n";
    EXPECT_THAT(as_recording(recording_with(keys)), HasSubstr("more than 1,000 keys"));
    EXPECT_EQ(parse_recording(recording_with(repeated("level = 1\n", 2000)), "r").header.level,
              "1");
}

TEST(ReadersLimit, AnEndlessLabelIsCutAndTheGameStillOpens) {
    const std::string text = recording_with("maze = " + repeated("ñ", 5000) + '\n');
    EXPECT_EQ(parse_recording(text, "r").header.maze_name, repeated("ñ", 1000));
}

TEST(ReadersLimit, ARecordingThatMustBeConvertedIsSmaller) {
    const std::string bytes = "\xFF\xFE" + std::string(max_converted_recording_bytes, ' ');
    EXPECT_THAT(as_recording(bytes), HasSubstr("not UTF-8 is 32 MiB"));
}

TEST(ReadersLimit, TheSearchForAMistakeInSettingsEnds) {
    const auto unclosed = [](int lines, int length) {
        return "name = '''\n" + repeated('#' + std::string(length, 'x') + '\n', lines) +
               "volume = 5\n";
    };
    EXPECT_EQ(parse_settings(unclosed(100, 79), "s").settings.volume, 5);
    EXPECT_THAT(error_from([&] { parse_settings(unclosed(490, 990), "s"); }),
                HasSubstr("too long to search for its mistakes"));
}

TEST(StoppedLabel, IsReadFromTheHeader) {
    EXPECT_TRUE(parse_recording(recording_with("stopped = 1\n"), "r").stopped);
    EXPECT_FALSE(parse_recording(recording_with(""), "r").stopped);
}

}  // namespace
}  // namespace serpiente
