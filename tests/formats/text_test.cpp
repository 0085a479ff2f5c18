#include "formats/text.hpp"

#include <gtest/gtest.h>

#include "formats/game_choice.hpp"

namespace serpiente {
namespace {

using namespace std::string_view_literals;

TEST(Text, EveryEncodingBecomesUtf8) {
    EXPECT_EQ(decode_text("ñ€🐍"), "ñ€🐍");
    EXPECT_EQ(decode_text("\xEF\xBB\xBFñ"), "ñ");
    EXPECT_EQ(decode_text("\xF1\x80"), "ñ€");
    EXPECT_EQ(decode_text("\xFF\xFE\xF1\x00\x3D\xD8\x0D\xDC"sv), "ñ🐍");
    EXPECT_EQ(decode_text("\xFE\xFF\x00\xF1\xD8\x3D"sv), "ñ\uFFFD");
}

TEST(Text, ADamagedCharacterSpoilsOnlyItself) {
    EXPECT_EQ(decode_text("ñ\xC3"), "ñÃ");
    EXPECT_EQ(decode_text("\xFE\xFF\xDC\x0D\xD8\x3D\x00\n\x00"sv), "\uFFFD\uFFFD\n");
    EXPECT_EQ(printable("ñ\xFFz"), "ñ\uFFFDz");
    EXPECT_EQ(code_points("ñ\xFFz"), U"ñ\uFFFDz");
    EXPECT_EQ(first_characters("ñ\xFFz", 2), "ñ\xFF");
    EXPECT_EQ(to_utf8(std::u32string{U'ñ', 0xD800, U'z'}), "ñ\uFFFDz");
}

TEST(Text, QuotesAreShortAndSafeForATerminal) {
    EXPECT_EQ(in_quotes("a\x1B[2J"), "'a?[2J'");
    EXPECT_EQ(in_quotes(std::string(1000, 'a')), "'" + std::string(40, 'a') + "...'");
}

TEST(Text, ALetterWithItsAccentsIsOneCharacter) {
    const std::string name = "Nu\u0301n\u0303e\u0323\u0302z";
    EXPECT_EQ(count_characters(name), 5U);
    EXPECT_EQ(first_characters(name, 2), "Nu\u0301");
    EXPECT_EQ(first_characters(name, 9), name);
    EXPECT_EQ(first_characters(name, 0), "");
}

TEST(Text, EndlessAccentsAreManyCharacters) {
    const std::string text = "a" + to_utf8(std::u32string(799, U'\u0301'));
    EXPECT_EQ(count_characters(text), 100U);
    EXPECT_EQ(first_characters(text, 1).size(), 15U);
}

TEST(Text, ANumberIsTheWholeTextAndFits) {
    EXPECT_EQ(parse_number<int>("010"), 10);
    for (const auto* text : {"", "1x", " 1", "-1", "4294967296"}) {
        EXPECT_EQ(parse_number<unsigned>(text), std::nullopt) << text;
    }
}

TEST(FieldSize, LeavesRoomForTheWallUnlessItWraps) {
    EXPECT_EQ(parse_field_size("4X510"), (Point{4, 510}));
    EXPECT_EQ(parse_field_size("512x512", true), (Point{512, 512}));
    for (const auto* text : {"3x4", "4x511", "10", "x", "4x4x4"}) {
        EXPECT_EQ(parse_field_size(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace serpiente
