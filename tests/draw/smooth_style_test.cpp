#include <gtest/gtest.h>

#include <set>

#include "draw/board_picture.hpp"
#include "draw/smooth/body_gradient.hpp"
#include "draw/smooth/landscapes.hpp"
#include "draw/smooth/skins.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

/// Every choice of colour, and with them every pattern and fruit.
std::vector<SnakeStyle> sample_styles() {
    std::vector<SnakeStyle> styles;
    styles.reserve(fruit_names.size());
    for (std::size_t i = 0; i < fruit_names.size(); ++i) {
        styles.push_back({static_cast<SnakeColor>(i % snake_color_names.size()),
                          static_cast<SnakePattern>(i % snake_pattern_names.size()),
                          static_cast<Fruit>(i)});
    }
    return styles;
}

float largest_difference(Color a, Color b) {
    return std::max({std::abs(real(a.red()) - real(b.red())),
                     std::abs(real(a.green()) - real(b.green())),
                     std::abs(real(a.blue()) - real(b.blue()))});
}

/// A snake along row 1 with its tail in column 0. It has `growth` cells still to grow.
Game straight_snake(int length, int growth = 0) {
    const std::string row = "oo>*" + std::string(static_cast<std::size_t>(length), '.');
    const std::string empty = std::string(row.size(), '.') + '\n';
    Game game =
        game_of({.growth = length - start_length + growth}, empty + row + '\n' + empty + empty);
    while (game.snake(first_snake).length < length) play(game, ".");
    return game;
}

TEST(SmoothSkin, DarkensFromHeadToTailWhetherShortOrLong) {
    for (const int length : {10, 60}) {
        const Game game = straight_snake(length);
        BoardPicture shown("garden", 1600, 300);
        shown.show({.game = &game, .style = {.pattern = SnakePattern::plain}});
        const auto brightness = [&](int x) { return shown.at({real(x), 1}).brightness(); };
        EXPECT_GT(brightness(length - 2), brightness(length / 2) + 0.05F) << length;
        EXPECT_GT(brightness(length / 2), brightness(2) + 0.05F) << length;
    }
}

TEST(SmoothSkin, EveryMarkIsAlikeFromHeadToTail) {
    for (const int length : {10, 30, 60}) {
        const Game game = straight_snake(length);
        BoardPicture shown("garden", 1600, 300);
        shown.show({.game = &game});
        for (int x = 3; x < length - 1; ++x) {
            EXPECT_EQ(shown.at({real(x), 1}), garden_style.skins[0].marks) << length << ' ' << x;
            EXPECT_NE(shown.at({real(x) - 0.5F, 1}), garden_style.skins[0].marks);
        }
    }
}

TEST(SmoothSkin, EightStepsChangeTheToneOfNineCellsALevelWhateverTheLength) {
    for (const int length : {600, 50'000}) {
        BodyGradient gradient;
        gradient.reset(std::vector<Segment>(static_cast<std::size_t>(length)));
        EXPECT_TRUE(gradient.set_levels(0, 12).empty());
        std::size_t changed = 0;
        for (int head = 1; head <= 8; ++head) {
            gradient.advance(0, length);
            changed += gradient.set_levels(head, 12).size();
        }
        EXPECT_EQ(changed, 9U * 12);
    }
}

TEST(SmoothSkin, IsPaintedInPartsAsAWholeWhileItGrowsTooLongToSlide) {
    Game game = straight_snake(48, 5);
    BoardPicture partly("garden", 900, 200);
    BoardPicture wholly("garden", 900, 200);
    for (int frame = 0; frame < 6; ++frame) {
        if (frame % 2 != 0) play(game, ".");
        const Scene scene{.game = &game,
                          .progress = frame % 2 != 0 ? 0.3F : 0.9F,
                          .moving = true,
                          .style = {.color = SnakeColor::rainbow}};
        partly.show(scene);
        wholly.renderer.invalidate();
        wholly.show(scene);
        EXPECT_TRUE(partly.image == wholly.image) << frame;
    }
}

TEST(SmoothStyles, LeaveEachSnakeItsOwnColourAndMarkings) {
    for (const SmoothStyle& theme : {garden_style, night_style, contrast_style}) {
        for (const SnakeStyle choices : sample_styles()) {
            const SmoothStyle style = with_choices(theme, choices);
            EXPECT_EQ(std::set(style.markings.begin(), style.markings.end()).size(), 6U);
            for (const Skin& other : std::span(style.skins).subspan(1))
                EXPECT_GT(largest_difference(style.skins[0].body, other.body), 38)
                    << int{fmt::underlying(choices.color)};
        }
    }
}

TEST(SmoothStyles, AreBrighterThanADarkFloorFromHeadToTail) {
    for (const SmoothStyle& theme : {garden_style, night_style, contrast_style}) {
        for (std::size_t i = 0; i < landscape_count; ++i) {
            const auto landscape = static_cast<Landscape>(i);
            for (const SnakeStyle choices : sample_styles()) {
                const SmoothStyle style = with_choices(style_in(landscape, theme), choices);
                if (!is_dark(style.ground.floor)) continue;
                for (const float tone : {0.F, 0.5F, 1.F}) {
                    EXPECT_GT(color_along(style.skins[0], tone).brightness() -
                                  style.ground.floor.brightness(),
                              theme.high_contrast ? 0.4F : 0.18F);
                }
            }
        }
    }
}

TEST(SmoothStyles, RepaintTheSnakeAndTheFoodWhenTheyChange) {
    const Game game = straight_snake(5);
    const Point food = game.maze().point(game.food().front().cell);
    for (const char* theme : {"garden", "contrast"}) {
        BoardPicture changing(theme, 400, 300);
        Image last_food;
        for (const SnakeStyle choices : sample_styles()) {
            BoardPicture fresh(theme, 400, 300);
            fresh.show({.game = &game, .style = choices});
            changing.show({.game = &game, .style = choices});
            EXPECT_TRUE(changing.image == fresh.image);
            EXPECT_FALSE(changing.cell(food) == last_food);
            last_food = changing.cell(food);
        }
    }
}

TEST(SmoothPortals, ShowWhereAHeadWillComeOutAndThenRest) {
    Game game = game_of(pure_rules.usual(), R"(
        ..........*
        oo>.....A..
        ...........
        ...........
        ..A........
        ...........)");
    BoardPicture shown("garden");
    shown.show({.game = &game});
    const Vec landing{3, 4};
    EXPECT_GT(shown.at(landing).brightness(), 0.6F);
    play(game, ".");
    shown.show({.game = &game});
    EXPECT_EQ(shown.at(landing), rgb(0x150F2E));
    EXPECT_FALSE(shown.renderer.animating());
    EXPECT_EQ(area_of(shown.show({.game = &game})), 0);
    play(game, "U");
    shown.show({.game = &game});
    EXPECT_GT(shown.at(landing).brightness(), 0.6F);
}

}  // namespace
}  // namespace serpiente
