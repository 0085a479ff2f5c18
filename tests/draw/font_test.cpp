#include "draw/paint/font.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "draw/paint/image.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

TEST(Font, ALetterWithACombiningAccentIsAsWideAsTheComposedLetter) {
    EXPECT_NEAR(text_width("E\u0301n\u0303i\u0308c\u0327", 40), text_width("Éñïç", 40), 1);
}

TEST(Font, HasTheAlphabetsOfAllTenLanguages) {
    const std::u32string_view letters =
        U"àâæçèêëîïôœùûÿŒäößÄÖÜìòãõÃÕąćęłńśźżĄĆĘŁŃŚŹŻğıİşĞŞёЁґєіїҐЄІЇ«»„“”’—№\u00A0";
    for (const char32_t c : letters) EXPECT_TRUE(font_has(c)) << in_quotes(c);
    for (char32_t c = U'А'; c <= U'я'; ++c) EXPECT_TRUE(font_has(c)) << in_quotes(c);
}

Image written(std::string_view text) {
    Image image(200, 60);
    draw_text(image.canvas(), text, {0, 0, 200, 60}, 40, black);
    return image;
}

bool look_alike(std::string_view a, std::string_view b) {
    return std::ranges::equal(written(a).pixels(), written(b).pixels());
}

// This needs Pango, and a font with Hebrew and Arabic such as DejaVu Sans.
TEST(Font, OtherScriptsAreDrawnAndJoinedByTheSystem) {
    ASSERT_FALSE(font_has(U'ש'));
    EXPECT_FALSE(look_alike("ש", "ל"));
    EXPECT_LT(text_width("ببب", 40), 0.8F * 3 * text_width("ب", 40));
    EXPECT_NEAR(text_width("Aשל B", 40),
                text_width("A", 40) + text_width("של", 40) + text_width(" B", 40), 1);
}

TEST(Font, ACharacterThatNoFontHasIsABox) {
    EXPECT_EQ(text_width("\U0003FFF0\U0003FFF1", 40), 56);
    EXPECT_TRUE(look_alike("\U0003FFF0", "\U0003FFF1"));
    EXPECT_FALSE(look_alike("\U0003FFF0", " "));
}

}  // namespace
}  // namespace serpiente
