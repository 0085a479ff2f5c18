#include "draw/smooth/landscapes.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/field.hpp"
#include "draw/board_picture.hpp"
#include "draw/smooth/foods.hpp"
#include "support/picture.hpp"
#include "terminal/palette.hpp"

namespace serpiente {
namespace {

constexpr std::array all_landscapes{Landscape::garden, Landscape::shore,  Landscape::desert,
                                    Landscape::temple, Landscape::forest, Landscape::snow,
                                    Landscape::cavern, Landscape::volcano};
static_assert(all_landscapes.size() == landscape_count);

constexpr Point wall_cell{1, 0};
constexpr Point floor_cell{4, 3};
constexpr Point food_cell{5, 1};
constexpr Point body_cell{1, 2};

Game walled_game() {
    return game_of(pure_rules.usual(), R"(
        ###....
        .....*.
        oo>....
        .......)");
}

BoardPicture picture_in(const std::string& theme, Landscape landscape, const Game& game) {
    BoardPicture picture(theme, 400, 320);
    picture.show({.game = &game, .landscape = landscape});
    return picture;
}

/// The largest difference in any one channel, from 0 to 255.
int color_distance(Color a, Color b) {
    const auto gap = [](std::uint32_t x, std::uint32_t y) {
        return static_cast<int>(std::max(x, y) - std::min(x, y));
    };
    return std::max({gap(a.red(), b.red()), gap(a.green(), b.green()), gap(a.blue(), b.blue())});
}

/// The part of a picture that is clearly lighter or darker than `floor`.
float part_standing_out(const Image& image, Color floor) {
    const auto stands_out = [&](Color c) {
        return std::abs(c.brightness() - floor.brightness()) > 0.15F;
    };
    return real(std::ranges::count_if(image.pixels(), stands_out)) / real(image.pixels().size());
}

/// Of a colour from 16 to 255 in a terminal's table.
float terminal_brightness(terminal::Color color) {
    if (color >= 232) return real(8 + 10 * (color - 232)) / 255;
    const auto level = [&](int place) {
        const int step = (color - 16) / place % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return rgb(level(36) << 16 | level(6) << 8 | level(1)).brightness();
}

TEST(Landscapes, EachHasItsOwnFloorWallsAndFood) {
    const Game game = walled_game();
    for (const std::string theme : {"garden", "night", "pixel", "lcd"}) {
        std::vector<BoardPicture> earlier;
        for (const Landscape landscape : all_landscapes) {
            SCOPED_TRACE(fmt::format("{} {}", theme, fmt::underlying(landscape)));
            BoardPicture picture = picture_in(theme, landscape, game);
            for (const BoardPicture& other : earlier) {
                EXPECT_FALSE(picture.cell(wall_cell) == other.cell(wall_cell));
                EXPECT_FALSE(picture.cell(food_cell) == other.cell(food_cell));
                EXPECT_EQ(picture.cell(floor_cell) == other.cell(floor_cell), theme == "lcd");
            }
            earlier.push_back(std::move(picture));
        }
    }
}

TEST(Landscapes, FoodAndTheFirstSnakeStandOutFromTheFloor) {
    const Game game = walled_game();
    for (const std::string theme : {"garden", "night", "pixel"}) {
        for (const Landscape landscape : all_landscapes) {
            SCOPED_TRACE(fmt::format("{} {}", theme, fmt::underlying(landscape)));
            const BoardPicture picture = picture_in(theme, landscape, game);
            const Color floor = picture.cell(floor_cell).at(3, 3);
            EXPECT_GT(part_standing_out(picture.cell(food_cell), floor), 0.2F);
            EXPECT_GT(part_standing_out(picture.cell(body_cell), floor), 0.2F);
        }
    }
}

TEST(Landscapes, AllSixSmoothSnakesDifferFromEveryFloor) {
    for (const SmoothStyle& theme : {garden_style, night_style}) {
        for (const Landscape landscape : all_landscapes) {
            const SmoothStyle style = style_in(landscape, theme);
            for (const Skin& skin : style.skins) {
                EXPECT_GT(std::max(color_distance(skin.body, style.ground.floor),
                                   color_distance(skin.belly, style.ground.floor)),
                          60)
                    << int{fmt::underlying(landscape)};
            }
        }
    }
}

TEST(Landscapes, TheGardenKeepsItsColours) {
    const Game game = walled_game();
    const auto floor_in = [&](const std::string& theme) {
        return picture_in(theme, Landscape::garden, game).cell(floor_cell).at(1, 1);
    };
    EXPECT_EQ(floor_in("garden"), rgb(0xAED962));
    EXPECT_EQ(floor_in("night"), rgb(0x192646));
    EXPECT_EQ(floor_in("pixel"), rgb(0x232839));
    EXPECT_EQ(style_in(Landscape::garden, garden_style).ground.wall, rgb(0x3C9447));
    EXPECT_EQ(juice_color(garden_style), rgb(0xF5402F));
}

TEST(Landscapes, ContrastAndXSnakeLookTheSameInAll) {
    const Game game = walled_game();
    for (const std::string theme : {"contrast", "xsnake"}) {
        const Image plain = picture_in(theme, Landscape::garden, game).image;
        for (const Landscape landscape : all_landscapes)
            EXPECT_TRUE(picture_in(theme, landscape, game).image == plain) << theme;
    }
}

TEST(Landscapes, ChangingOnlyTheLandscapePaintsItAll) {
    const Game game = walled_game();
    for (const std::string theme : {"garden", "night", "pixel", "lcd"}) {
        BoardPicture picture = picture_in(theme, Landscape::volcano, game);
        for (const Landscape landscape : all_landscapes) {
            picture.show({.game = &game, .landscape = landscape});
            EXPECT_TRUE(picture.image == picture_in(theme, landscape, game).image) << theme;
        }
    }
}

TEST(Landscapes, AThumbnailHasItsOwnAndLeavesTheGamesAlone) {
    const Game game = walled_game();
    for (const std::string name : {"garden", "pixel"}) {
        const Theme theme = load_theme(name, {});
        const auto icon = [&] {
            Image image(32, 32);
            theme.view->paint_icon(image.canvas(), image.bounds(), Icon::food);
            return image;
        };
        const auto floor_in = [&](Landscape landscape) {
            const Grid grid{{}, game.maze().size(), 4};
            Image image(grid.area().w, grid.area().h);
            theme.view->paint_tiles(image.canvas(), game.maze(), grid, landscape);
            return image.at(grid.rect(floor_cell).corner());
        };
        const Image apple = icon();
        EXPECT_LT(floor_in(Landscape::volcano).brightness(), 0.25F);
        EXPECT_GT(floor_in(Landscape::snow).brightness(), 0.75F);
        EXPECT_TRUE(icon() == apple);
    }
}

TEST(Landscapes, InATerminalFoodDiffersInBrightnessAndSnakesInColour) {
    for (const std::string theme : {"garden", "night", "pixel"}) {
        for (const Landscape landscape : std::span(all_landscapes).subspan(1)) {
            SCOPED_TRACE(fmt::format("{} {}", theme, fmt::underlying(landscape)));
            const terminal::Palette colors = terminal::palette_for(theme, 256, landscape);
            EXPECT_NE(colors.hedge, terminal::palette_for(theme, 256).hedge);
            for (const terminal::Color behind : {colors.lawn, colors.other_lawn, colors.hedge}) {
                EXPECT_GT(std::abs(terminal_brightness(colors.apple) - terminal_brightness(behind)),
                          0.2F);
                for (const terminal::Skin& skin : colors.skins) EXPECT_NE(skin.body, behind);
            }
        }
    }
    EXPECT_EQ(terminal::palette_for("contrast", 256, Landscape::snow).lawn, 16);
    EXPECT_EQ(terminal::palette_for("mine", 256, Landscape::snow).lawn, 149);
}

}  // namespace
}  // namespace serpiente
