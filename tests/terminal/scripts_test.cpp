#include <gmock/gmock.h>

#include <clocale>

#include "terminal/surface.hpp"

namespace serpiente::terminal {
namespace {

/// One character for each column, with `_` for the right half of a wide one.
std::u32string columns_of(const Line& line) {
    std::u32string columns;
    for (const Glyph glyph : line)
        columns += glyph.character == Glyph::right_half ? U'_' : glyph.character;
    return columns;
}

TEST(OtherScripts, AWideCharacterIsNeverCutInHalf) {
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    const Surface surface({1, 1}, {true, 256}, palette_for("garden", 256));
    const Line name = surface.text("贪吃蛇");
    EXPECT_EQ(columns_of(name), U"贪_吃_蛇_");
    EXPECT_EQ(columns_of(shortened(name, 5)), U"贪_吃_…");
    EXPECT_EQ(columns_of(shortened(name, 4)), U"贪_…");
    const std::vector<Line> lines = surface.wrap("贪吃蛇", 5, {});
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(columns_of(lines[0]), U"贪_吃_");
    EXPECT_EQ(columns_of(lines[1]), U"蛇_");
}

TEST(OtherScripts, AnAsciiTerminalSpellsEveryAlphabetInLatinLetters) {
    const Surface surface({1, 1}, {}, palette_for("garden", 0));
    EXPECT_EQ(columns_of(surface.text("Wąż Yılan Größe cœur Змея Їжа")),
              U"Waz Yilan Grosse coeur Zmeya Yizha");
}

}  // namespace
}  // namespace serpiente::terminal
