#include "draw/sprites/twist_sprites.hpp"

#include <gtest/gtest.h>

#include "app/ui/twist_signs.hpp"
#include "core/twists/dark.hpp"
#include "draw/board_picture.hpp"
#include "draw/route_view.hpp"
#include "draw/sprites/sheet.hpp"
#include "draw/sprites/stamps.hpp"
#include "store/assets.hpp"
#include "support/twisted_game.hpp"

namespace serpiente {
namespace {

class TwistsInSprites : public testing::TestWithParam<std::string> {};

TEST_P(TwistsInSprites, PaintingInPartsGivesTheSamePictureAsPaintingEverything) {
    std::vector<TwistSet> sets{{TwistId::dark, TwistId::mines, TwistId::wings, TwistId::rot}};
    for (const TwistId twist : all_twists) sets.push_back({twist});
    for (const TwistSet twists : sets) {
        TwistedGame played(twists, 2);
        BoardPicture partly(GetParam(), 230, 200);
        BoardPicture wholly(GetParam(), 230, 200);
        for (int step = 0; step < 90; ++step, played.step()) {
            const Scene scene{
                .game = &played.game, .route = played.pilot->route(), .xray = step % 40 > 36};
            partly.show(scene);
            wholly.renderer.invalidate();
            wholly.show(scene);
            ASSERT_TRUE(partly.image == wholly.image)
                << "twists " << twists.bits << ", step " << step;
        }
    }
}

TEST_P(TwistsInSprites, TheDarkHidesItemsAndSnakesUntilTheXrayShowsThem) {
    TwistedGame played({TwistId::dark, TwistId::walls});
    const Game& game = played.game;
    while (game.steps() < 250 && game.running()) played.step();
    ASSERT_TRUE(game.running());
    BoardPicture shown(GetParam());
    shown.show({.game = &game});

    // Deep in the dark, a cell looks the same whatever it holds.
    const std::vector<Lighting> lighting = lighting_of({.game = &game});
    std::array<std::optional<Image>, 2> blank;
    int hidden = 0;
    for (Cell cell = 0; cell < lighting.size(); ++cell) {
        const Point p = game.maze().point(cell);
        const auto glows_near = [&](const Item& apple) {
            const Point way = game.maze().way_between(apple.cell, cell);
            return dark::is_glowing(apple) && std::abs(way.x) <= 1 && std::abs(way.y) <= 1;
        };
        if (lighting[cell] != Lighting::none || !game.maze().tile(cell).is_floor() || p.y == 1 ||
            std::ranges::any_of(game.food(), glows_near))
            continue;
        std::optional<Image>& first = blank.at(static_cast<std::size_t>(p.x + p.y) % 2);
        if (!first) first = shown.cell(p);
        EXPECT_TRUE(shown.cell(p) == *first) << p.x << ',' << p.y;
        hidden += int{game.board().content(cell) != Content::empty};
    }
    EXPECT_GE(hidden, 3);
    EXPECT_TRUE(lighting_of({.game = &game, .xray = true}).empty());
}

TEST(TwistSprites, BeforeTheFirstStepTheDarkShowsOnlyWhatGlows) {
    const TwistedGame played({TwistId::dark, TwistId::poison}, 12);
    const Game& game = played.game;
    const Frame frame{.scene = {.game = &game}};
    const std::vector<Stamp> stamps = stamps_of(frame, lighting_of(frame.scene));
    int hidden = 0;
    frame.for_each_item([&](const Item& item) {
        const bool shows =
            dark::is_glowing(item) || dark::is_lit(game.snakes(), game.maze(), item.cell);
        EXPECT_EQ(std::ranges::count(stamps, item.cell, &Stamp::cell) > 0, shows);
        hidden += int{!shows};
    });
    EXPECT_GT(hidden, 0);
}

INSTANTIATE_TEST_SUITE_P(Themes, TwistsInSprites, testing::Values("pixel", "lcd"));

TEST(TwistRoutes, TheDotsRunIntoAWarp) {
    TwistedGame played({TwistId::warp});
    Game before = played.game;
    for (; played.game.snake(first_snake).score == 0; played.step()) before = played.game;
    const Maze& maze = before.maze();
    const Snake& warped = played.game.snake(first_snake);
    const std::vector<Cell> route{warped.head};
    const Frame frame{{.game = &before, .route = route}, {{}, maze.size(), 30}};

    RouteView view;
    Damage damage(frame.grid.area());
    view.update(frame, damage);
    Image image(frame.grid.area().w, frame.grid.area().h);
    view.paint(image.canvas(), white, 0);
    const Cell neck = before.snake(first_snake).head;
    const Point middle = frame.rect(neck).centred(0, 0).corner();
    const Point way = offset(warped.heading);
    for (const int pixels : {10, 20, 30})
        EXPECT_EQ(image.at(middle + Point{way.x * pixels, way.y * pixels}), white) << pixels;
}

std::vector<Sprite> sprites_of_twist_items() {
    std::vector<Sprite> sprites;
    for (const ItemKind kind : item_kinds) {
        if (kind > ItemKind::extra)
            sprites.push_back(twist_sprite::item({.kind = kind, .life = 1}));
    }
    return sprites;
}

TEST(TwistSprites, AVersionOneThemeTakesEveryItemFromPixel) {
    Sheet players(asset("themes/lcd.png"), "mine");
    Sheet pixel(asset("themes/pixel.png"), "pixel");
    for (const Sprite sprite : sprites_of_twist_items()) {
        const Image picture = players.get(sprite, 16);
        EXPECT_GT(std::ranges::count(picture.pixels(), 255U, &Color::alpha), 30);
        EXPECT_TRUE(picture == pixel.get(sprite, 16));
    }
}

TEST(TwistSprites, ItemsAndIconsAllDifferInOneInk) {
    Sheet sheet;
    sheet.use_twists("themes/lcd-twists.png");
    std::vector<Sprite> icons(all_twists.size());
    std::ranges::transform(all_twists, icons.begin(), twist_sprite::icon);
    for (const std::vector<Sprite>& sprites : {icons, sprites_of_twist_items()}) {
        std::vector<Image> seen{Image(8, 8)};
        for (const Sprite sprite : sprites) {
            EXPECT_EQ(std::ranges::count(seen, sheet.get(sprite, 8)), 0) << sprite.column;
            seen.push_back(sheet.get(sprite, 8));
        }
    }
}

}  // namespace
}  // namespace serpiente
