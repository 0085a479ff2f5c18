#include <gmock/gmock.h>

#include "draw/board_picture.hpp"
#include "draw/smooth/ground.hpp"
#include "draw/smooth/landscapes.hpp"
#include "store/maze_library.hpp"
#include "support/twisted_game.hpp"

namespace serpiente {
namespace {

Game game_on_field(Point size, TwistSet twists = {}) {
    return Game({.rules = TwistedGame::rules_with(twists, 5),
                 .maze = std::make_shared<Maze>(empty_field(size, 1, true)),
                 .seed = 4});
}

TEST(Ground, IsTheVerySamePictureHoweverItIsCutIntoPatches) {
    const auto maze = find_maze("twin-gates", {}).file.maze;
    for (int landscape = 0; landscape < landscape_count; ++landscape) {
        const auto picture = [&](bool cropped) {
            const Grid grid{{3, 5}, maze->size(), 33, cropped};
            Image image(grid.area().right(), grid.area().bottom());
            Ground ground;
            ground.prepare(*maze, grid, style_in(static_cast<Landscape>(landscape), garden_style));
            ground.paint(image.canvas(), grid);
            return image;
        };
        // Cells are large, so that the two kinds of grid are cut into different patches.
        EXPECT_TRUE(picture(true) == picture(false)) << landscape;
    }
}

TEST(Camera, FollowsOnlyWhereAPhonesCellsWouldBeUnderTenPoints) {
    const auto grid_of = [](Point field, Point screen) {
        const Game game = game_on_field(field);
        BoardPicture picture("garden", screen.x, screen.y);
        picture.show({.game = &game});
        return picture.renderer.grid();
    };
    EXPECT_FALSE(grid_of({60, 39}, {390, 844}).cropped);
    EXPECT_TRUE(grid_of({60, 40}, {390, 844}).cropped);
    EXPECT_EQ(grid_of({510, 510}, {390, 844}).cell, 16);
    EXPECT_FALSE(grid_of({510, 510}, {1280, 800}).cropped);
}

TEST(Camera, KeepsTheHeadInViewAcrossEdgesAndPaintsInPartsWhatItWouldPaintWhole) {
    for (const char* theme : {"garden", "pixel"}) {
        for (const TwistSet twists : {TwistSet{}, TwistSet{TwistId::dark}}) {
            Game game = game_on_field({90, 50}, twists);
            BoardPicture picture(theme, 390, 600);
            for (int step = 0; step < 130; ++step) {
                game.step({step < 80 ? Direction::none : Direction::up});
                picture.show({.game = &game}, {}, true);
                if (step % 13 != 0) continue;

                const Image in_parts = picture.image;
                picture.renderer.invalidate();
                picture.show({.game = &game}, {}, true);
                ASSERT_TRUE(picture.image == in_parts) << theme << ' ' << step;

                const PageLayout& layout = picture.renderer.layout();
                const Point head = game.maze().point(game.snake(first_snake).head);
                const Rect seen = layout.grid.rect({head.y, 89 - head.x})
                                      .moved(Point{} - picture.renderer.camera().scroll());
                ASSERT_EQ(seen & layout.board, seen) << theme << ' ' << step;
            }
        }
    }
}

}  // namespace
}  // namespace serpiente
