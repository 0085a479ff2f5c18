#include <gtest/gtest.h>

#include "draw/board_picture.hpp"
#include "draw/screenshot.hpp"
#include "store/themes.hpp"
#include "support/battlesnake_play.hpp"

namespace serpiente {
namespace {

/// How much lighter the lightest pixel is than the darkest.
float brightness_range(const Image& image) {
    const auto [darkest, lightest] = std::ranges::minmax(image.pixels(), {}, &Color::brightness);
    return lightest.brightness() - darkest.brightness();
}

void expect_same_in_parts(const std::string& theme, const GameHeader& header) {
    BoardPicture partly(theme, 360, 300);
    BoardPicture wholly(theme, 360, 300);
    Game game(header.setup);
    Seats seats(header);
    TimePoint now{};
    for (int frame = 0; frame < 2 * 18; ++frame, now += 80ms) {
        if (frame % 2 == 1 && game.running()) {
            Commands commands = seats.next_commands(game);
            // The first snake sets off backwards, and then dies by reversing.
            if (game.steps() < 2) commands[first_snake] = !game.snake(first_snake).heading;
            game.step(commands);
        }
        const std::string note(static_cast<std::size_t>(game.steps() % 3 * 40), 'm');
        const Scene scene{.game = &game,
                          .progress = frame % 2 == 1 ? 0.3F : 0.8F,
                          .moving = game.running(),
                          .notes = {note}};
        partly.show(scene, now);
        wholly.renderer.invalidate();
        wholly.show(scene, now);
        ASSERT_TRUE(partly.image == wholly.image) << theme << ", frame " << frame;
    }
}

TEST(BattlesnakePictures, PaintingOnlyWhatChangedGivesTheSamePicture) {
    GameHeader constrictor = quick_royale(1, 5);
    constrictor.setup.rules = constrictor_rules.usual();
    for (const char* theme : {"garden", "pixel"}) {
        expect_same_in_parts(theme, quick_royale(1, 5));
        expect_same_in_parts(theme, constrictor);
    }
}

TEST(BattlesnakePictures, AHazardHasStripesOfLightAndDarkInEveryTheme) {
    Game game(quick_royale(1).setup);
    for (int step = 0; step < 2; ++step) game.step({});
    const Point corner = game.is_hazard(0) ? Point{0, 0} : Point{10, 10};
    for (const std::string_view theme : built_in_themes) {
        BoardPicture shown{std::string(theme)};
        shown.show({.game = &game});
        const auto range_at = [&](Point cell) {
            return brightness_range(shown.image.part(shown.renderer.grid().rect(cell).grown(-8)));
        };
        EXPECT_GT(range_at(corner), range_at(Point{10, 10} - corner) + 0.06F) << theme;
    }
}

TEST(BattlesnakePictures, LowHealthChangesTheBrightnessOfItsMeterInEveryTheme) {
    for (const std::string_view name : built_in_themes) {
        const Theme theme = load_theme(std::string(name), {});
        const auto brightness = [&](bool low) {
            Image image(160, 60);
            image.canvas().fill(image.bounds(), black);
            const std::array places{image.bounds()};
            const std::array fields{HudField{.health = Health{25, 100, low}}};
            theme.view->paint_hud(image.canvas(), image.bounds(), places, fields, theme.palette);
            return image.at(80, 20).brightness();
        };
        EXPECT_GT(std::abs(brightness(true) - brightness(false)), 0.4F) << name;
    }
}

TEST(BattlesnakePictures, NotesStayInTheirOwnRoomInAnyWindow) {
    const Game game(quick_royale(6).setup);
    const std::string longest(max_note_characters, 'W');
    for (const Point window :
         {Point{600, 440}, Point{960, 680}, Point{390, 844}, Point{844, 390}}) {
        for (const char* theme : {"garden", "xsnake"}) {
            BoardPicture shown(theme, window.x, window.y);
            shown.show({.game = &game, .notes = {"", "", "", "", "", ""}});
            const PageLayout& layout = shown.renderer.layout();
            const Image silent = shown.image;
            EXPECT_EQ(layout.notes & silent.bounds(), layout.notes);
            EXPECT_FALSE(layout.notes.touches(layout.board) || layout.notes.touches(layout.hud));

            shown.renderer.invalidate();
            shown.show({.game = &game, .notes = {longest, "", "", "", "", "go left"}});
            EXPECT_FALSE(shown.image == silent);
            shown.image.canvas().within(layout.notes).copy(silent, {});
            EXPECT_TRUE(shown.image == silent) << theme << ' ' << window.x;
        }
    }
}

TEST(BattlesnakePictures, AScreenshotHasItsNotesBesideTheGame) {
    const Game game(quick_royale(2).setup);
    const Image plain = take_screenshot({.game = &game}, load_theme("pixel", {}));
    const Image noted = take_screenshot({.game = &game, .notes = {"up"}}, load_theme("pixel", {}));
    EXPECT_GT(noted.width(), plain.width());
    EXPECT_TRUE(noted.part(plain.bounds()) == plain);
}

}  // namespace
}  // namespace serpiente
