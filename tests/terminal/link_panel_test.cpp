#include <gmock/gmock.h>

#include <clocale>

#include "app/ui/qr_code.hpp"
#include "formats/text.hpp"
#include "support/link_page.hpp"
#include "terminal/layouts.hpp"

namespace serpiente::terminal {
namespace {

class LinkInATerminal : public testing::Test {
protected:
    void SetUp() override { ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr); }

    void draw(Point size, Abilities can, const std::string& link = sample_link) {
        surface = Surface(size, can, palette_for("garden", can.colors));
        EXPECT_TRUE(draw_page(surface, page_with_link(link), {}));
    }

    /// The colour of half a character, by its column and half row.
    [[nodiscard]] Color dot(int x, int y) const {
        if (!surface.bounds().contains({x, y / 2})) return same_color;
        const Glyph glyph = surface.at({x, y / 2});
        return glyph.character == U'▀' && y % 2 == 0 ? glyph.ink.front : glyph.ink.back;
    }

    /// Whether the sample's code is anywhere, with this margin and in these colours.
    [[nodiscard]] bool shows_code(int margin, Color dark, Color light) const {
        const QrCode code = QrCode::of(sample_link).value();
        const int side = code.size() + 2 * margin;
        const auto starts_at = [&](int left, int top) {
            for (int i = 0; i < side * side; ++i) {
                const bool is_dark = code.is_dark({i % side - margin, i / side - margin});
                if (dot(left + i % side, top + i / side) != (is_dark ? dark : light)) return false;
            }
            return true;
        };
        const Area all = surface.bounds();
        for (int i = 0; i < all.w * all.h; ++i) {
            if (starts_at(i % all.w, i / all.w * 2)) return true;
        }
        return false;
    }

    [[nodiscard]] bool shows(std::string_view words) const {
        const Area all = surface.bounds();
        std::u32string text;
        for (int i = 0; i < all.w * all.h; ++i)
            text += surface.at({i % all.w, i / all.w}).character;
        return to_utf8(text).find(words) != std::string::npos;
    }

    [[nodiscard]] bool shows_link() const {
        return shows("http://192.168.100.200:7373/") && shows("#k7mq-x3vd-9fha");
    }

    Surface surface{{1, 1}, {}, {}};
};

TEST_F(LinkInATerminal, ItsCodeFitsBesideTheListAt80By24AndTheNoteGivesWay) {
    draw({80, 24}, {true, 256});
    EXPECT_TRUE(shows_code(2, 16, 231));
    EXPECT_TRUE(shows_link() && shows("Waiting for players") && shows("Row 14"));
    EXPECT_FALSE(shows("A note"));
    EXPECT_THAT(surface.lines_left_out, testing::Each(testing::IsEmpty()));

    draw({80, 24}, {true, 8});
    EXPECT_TRUE(shows_code(2, 0, 7));
}

TEST_F(LinkInATerminal, WithMoreRoomTheCodeHasItsFullMargin) {
    draw({110, 34}, {true, 256});
    EXPECT_TRUE(shows_code(4, 16, 231));
    EXPECT_TRUE(shows(sample_link) && shows("A note"));
}

TEST_F(LinkInATerminal, WhereThereCanBeNoCodeItIsOnlyText) {
    for (const Abilities can : {Abilities{true, 0}, Abilities{false, 256}}) {
        draw({80, 24}, can);
        EXPECT_TRUE(shows_link() && shows("A note"));
    }
    draw({80, 20}, {true, 256});
    EXPECT_TRUE(shows_link() && !shows("▀"));
    draw({80, 24}, {true, 256}, sample_link + std::string(200, 'w') + "end");
    EXPECT_TRUE(shows("wend") && !shows("▀"));
}

}  // namespace
}  // namespace serpiente::terminal
