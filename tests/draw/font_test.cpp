#include "draw/paint/font.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

TEST(Font, ALetterWithACombiningAccentIsAsWideAsTheComposedLetter) {
    EXPECT_NEAR(text_width("E\u0301n\u0303i\u0308c\u0327", 40), text_width("Éñïç", 40), 1);
}

}  // namespace
}  // namespace serpiente
