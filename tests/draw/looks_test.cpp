#include <gtest/gtest.h>

#include "draw/board_picture.hpp"
#include "store/themes.hpp"
#include "support/online_scenes.hpp"

namespace serpiente {
namespace {

Image swatch_of(BoardView& view, int snake) {
    Image image(96, 40);
    image.canvas().fill(image.bounds(), black);
    view.paint_swatch(image.canvas(), image.bounds(), snake_id(snake));
    return image;
}

/// A theme whose view has been shown a scene.
Theme theme_showing(std::string_view name, const Scene& scene) {
    Theme theme = load_built_in_theme(name);
    Damage damage({0, 0, 400, 400});
    theme.view->update({scene, {.size = scene.game->maze().size(), .cell = 16}}, damage);
    return theme;
}

TEST(Looks, EachSnakeIsAsTheFirstWouldBeInItsLook) {
    const Game game = lanes_game(2);
    for (const std::string_view name : built_in_themes) {
        const Theme all =
            theme_showing(name, {.game = &game, .style = {SnakeColor::pink}, .looks = six_looks});
        for (const int snake : {0, 2, 3, 4, 5}) {
            const Theme one =
                theme_showing(name, {.game = &game, .style = six_looks[snake_id(snake)]});
            EXPECT_TRUE(swatch_of(*all.view, snake) == swatch_of(*one.view, 0)) << name << snake;
            EXPECT_EQ(all.view->color_of(snake_id(snake)), one.view->color_of(first_snake));
        }
    }
}

TEST(Looks, NoTwoSnakesAreAlikeInAnyTheme) {
    const Game game = lanes_game(1);
    for (const std::string_view name : built_in_themes) {
        const Theme theme = theme_showing(name, {.game = &game, .looks = six_looks});
        for (int one = 0; one < max_snakes; ++one) {
            for (int other = 0; other < one; ++other)
                EXPECT_FALSE(swatch_of(*theme.view, one) == swatch_of(*theme.view, other))
                    << name << one << other;
        }
    }
}

TEST(Looks, ThatChangeInPlaceArePaintedAgain) {
    const Game game = lanes_game(6);
    for (const char* theme : {"garden", "pixel"}) {
        PerSnake<SnakeStyle> looks = six_looks;
        const Scene scene{.game = &game, .names = six_names, .looks = looks};
        BoardPicture changed(theme);
        changed.show(scene);
        std::ranges::reverse(looks);
        changed.show(scene);
        BoardPicture fresh(theme);
        fresh.show(scene);
        EXPECT_TRUE(changed.image == fresh.image) << theme;
    }
}

TEST(Looks, MarkThePlayersFieldButNoneOfASpectators) {
    const Game game = lanes_game(3);
    const auto marked = [&](SnakeSet own, std::span<const SnakeStyle> looks) {
        SnakeSet found;
        for (const HudField& field : hud_fields({.game = &game, .own = own, .looks = looks})) {
            if (field.own) found.set(*field.snake);
        }
        return found;
    };
    EXPECT_EQ(marked(0b100, six_looks), SnakeSet(0b100));
    EXPECT_EQ(marked(all_snakes, six_looks), SnakeSet());
    EXPECT_EQ(marked(0b100, {}), SnakeSet());
}

TEST(RaceOfGhosts, HasAFieldForEachRacerAndTheClock) {
    const SixRacers racers;
    Scene scene = racers.scene();
    scene.ghosts[1] = nullptr;
    const std::vector<HudField> fields = hud_fields(scene);
    ASSERT_EQ(fields.size(), 7U);
    for (std::size_t i = 0; i < max_snakes; ++i) {
        EXPECT_EQ(fields[i].snake, snake_id(i));
        EXPECT_EQ(fields[i].name, six_names[i]);
        EXPECT_EQ(fields[i].own, i == 0);
        EXPECT_EQ(fields[i].out, i == 2 || i == 5);
    }
    EXPECT_TRUE(fields[1].text.ends_with("/10"));
    EXPECT_EQ(fields.back().icon, Icon::clock);
}

TEST(RaceOfGhosts, ShowsEachGhostInItsLookUnlessItHasCrashed) {
    const SixRacers racers;
    for (const char* theme : {"garden", "pixel", "lcd"}) {
        const auto cell_in = [&](const Scene& scene, Point cell) {
            BoardPicture shown(theme, 800, 600);
            shown.show(scene);
            return shown.cell(cell);
        };
        const Scene race = racers.scene();
        Scene pale = race;
        pale.looks = {};
        Scene alone = race;
        alone.ghosts = {};
        for (const Point neck : {Point{8, 3}, Point{6, 5}, Point{3, 8}}) {
            EXPECT_FALSE(cell_in(race, neck) == cell_in(alone, neck)) << theme;
            EXPECT_FALSE(cell_in(pale, neck) == cell_in(alone, neck)) << theme;
        }
        EXPECT_FALSE(cell_in(race, {6, 5}) == cell_in(pale, {6, 5})) << theme;
        EXPECT_TRUE(cell_in(race, {3, 1}) == cell_in(alone, {3, 1})) << theme;
    }
}

TEST(RaceOfGhosts, IsTurnedWithAllItsGhosts) {
    const SixRacers racers;
    TurnedScene turner;
    const Scene turned = turner.of(racers.scene());
    for (const Game* ghost : turned.ghosts) EXPECT_EQ(ghost->maze().size(), (Point{14, 18}));
}

}  // namespace
}  // namespace serpiente
