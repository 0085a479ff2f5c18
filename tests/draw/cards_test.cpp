#include <gmock/gmock.h>

#include <clocale>

#include "app/ui/vital_cells.hpp"
#include "draw/pages/page_layout.hpp"
#include "draw/tour.hpp"
#include "draw/turned_scene.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"
#include "support/picture.hpp"
#include "terminal/layouts.hpp"

namespace serpiente {
namespace {

constexpr std::array<Viewport, 5> card_viewports{{{{0, 0, 1280, 800}},
                                                  {{0, 0, 600, 440}},
                                                  {{0, 0, 1688, 780}, 2},
                                                  {{0, 0, 1334, 750}, 2},
                                                  {{0, 0, 780, 1688}, 2}}};

/// Calls `see` with each prompt and result of the tour, and then with the same made 40% longer.
void tour_of_cards(const PageVisitor& see) {
    const auto lengthen = [](std::string& text) {
        const std::size_t wanted = text.size() * 7 / 5;
        while (text.size() < wanted) text += " more";
    };
    tour("en", [&](const std::string& name, const Page& page, const Scene& scene) {
        if (scene.xray || name.find('/') != std::string::npos) return;
        if (!page.is<PromptCard>() && !page.is<ResultCard>()) return;
        see(name, page, scene);

        Page longer = page;
        auto& card = std::get<GameBody>(longer.body).card;
        lengthen(longer.title);
        if (auto* result = std::get_if<ResultCard>(&card)) lengthen(result->text);
        if (auto* prompt = std::get_if<PromptCard>(&card)) {
            lengthen(prompt->text);
            lengthen(prompt->details);
            lengthen(prompt->keys.back().label);
        }
        see(name + ", longer", longer, scene);
    });
}

void expect_a_clear_card(const PageLayout& layout, const Game& game, Viewport viewport) {
    const VitalCells vital(game);
    int hidden = 0;
    layout.grid.for_each_cell_in(layout.card, [&](Point p) { hidden += vital.count(p, p); });
    EXPECT_EQ(hidden, 0);
    EXPECT_EQ(layout.card & viewport.area, layout.card);
    EXPECT_THAT(layout.clipped_texts, testing::IsEmpty());
}

TEST(VitalCells, AreWallsPortalsApplesTheSnakesEndsAndItsLane) {
    const Game game({.maze = maze_of("oo>..#.\n.......\n.A...A.\n......."), .seed = 1});
    const VitalCells vital(game);
    const Point apple = game.maze().point(game.food().front().cell);
    std::string shown;
    for_each_point({0, 0, 7, 4}, [&](Point p) { shown += vital.count(p, p) == 1 ? 'x' : '.'; });
    std::string expected =
        "x.xxxx."
        "......."
        ".x...x."
        ".......";
    expected.at(game.maze().cell(apple)) = 'x';
    EXPECT_EQ(shown, expected);
    EXPECT_EQ(vital.count({-5, -5}, {20, 20}), std::ranges::count(expected, 'x'));
    EXPECT_EQ(vital.count({7, 0}, {20, 20}), 0);
}

TEST(VitalCells, AreAllTheCellsOfAFullBoard) {
    Game game({.rules = pure_rules.usual(), .maze = maze_of("oo>.\n....\n....\n...."), .seed = 1});
    while (game.running()) play(game, "R D D D L U U L D D L U U U R R");
    ASSERT_TRUE(game.board().is_full());
    EXPECT_EQ(VitalCells(game).count({0, 0}, {3, 3}), 16);
}

TEST(Cards, HideNothingVitalAndTheBoardStandsStillWhenThePromptGoes) {
    const Theme theme = load_theme("garden", {});
    tour_of_cards([&](const std::string& name, Page page, const Scene& as_played) {
        for (const Viewport viewport : card_viewports) {
            SCOPED_TRACE(name + " at " + std::to_string(viewport.area.w));
            page.for_finger = viewport.density > 1;
            TurnedScene turned;
            const Scene scene =
                should_turn_board(page, as_played, viewport) ? turned.of(as_played) : as_played;
            PageLayout layout = lay_out_page(page, scene, viewport, theme);
            if (layout.awaits_tap) {
                expect_a_clear_card(layout, *scene.game, viewport);
                layout = lay_out_page(page, scene, viewport, theme,
                                      {.read_prompt = *page.as<PromptCard>()});
            }
            if (!layout.grid.cropped) expect_a_clear_card(layout, *scene.game, viewport);

            if (!page.is<PromptCard>() || page.as<GameBody>()->fills_window) continue;
            const Page playing{
                .body = GameBody{}, .hints = page.hints, .for_finger = page.for_finger};
            EXPECT_TRUE(lay_out_page(playing, scene, viewport, theme, layout.memory).grid ==
                        layout.grid);
        }
    });
}

TEST(Cards, HideNothingVitalWithTheXrayOnAndADesktopKeepsTheXraysCards) {
    const Theme theme = load_theme("garden", {});
    tour_of_cards([&](const std::string& name, const Page& page, Scene scene) {
        if (page.as<GameBody>()->fills_window) return;  // With the X-ray on, no game does.
        scene.xray = true;
        for (const Viewport viewport : card_viewports) {
            SCOPED_TRACE(name + " at " + std::to_string(viewport.area.w));
            const PageLayout layout = lay_out_page(page, scene, viewport, theme);
            expect_a_clear_card(layout, *scene.game, viewport);
            if (viewport.density > 1) continue;
            EXPECT_FALSE(layout.xray.neck.empty());
            EXPECT_FALSE(layout.card.touches(layout.xray.neck | layout.xray.counters));
        }
    });
}

/// How many of a board's walls can be seen in a terminal with no colours, at two columns a cell.
int count_walls(const terminal::Surface& surface) {
    int count = 0;
    for_each_point({0, 0, surface.bounds().w, surface.bounds().h},
                   [&](Point p) { count += int{surface.at(p).character == U'#'}; });
    return count / 2;
}

TEST(Cards, HideNoWallInATerminalOf80By24) {
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    tour_of_cards([&](const std::string& name, const Page& page, const Scene& scene) {
        const auto draw = [&](const Page& shown, Point card_room) {
            terminal::Surface surface({80, 24}, {}, terminal::palette_for("garden", 0));
            surface.card_room = card_room;
            terminal::draw_page(surface, shown, scene);
            return surface;
        };
        const terminal::Surface with_card = draw(page, {});
        const terminal::Surface without = draw({.body = GameBody{}}, with_card.card_room);
        if (count_walls(with_card) < count_walls(without)) {
            // The largest boards leave no room until their cells are halved, which needs colours.
            EXPECT_GT(scene.game->maze().width(), 31) << name;
            terminal::Surface rich({80, 24}, {true, 256}, terminal::palette_for("garden", 256));
            terminal::draw_page(rich, page, scene);
            EXPECT_NE(rich.card_room, Point{}) << name;
        }
        EXPECT_EQ(without.card_room, with_card.card_room) << name;
    });
}

TEST(Cards, HideNoWallInATerminalWithTheXrayOn) {
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    tour_of_cards([&](const std::string& name, const Page& page, Scene scene) {
        if (!name.starts_with("level-")) return;
        scene.xray = true;
        terminal::Surface surface({110, 24}, {}, terminal::palette_for("garden", 0));
        terminal::draw_page(surface, page, scene);

        int twos = 0;  // The X-ray writes a 2 on each wall.
        for_each_point({0, 0, 110, 24},
                       [&](Point p) { twos += int{surface.at(p).character == U'2'}; });
        const Maze& maze = scene.game->maze();
        int walls = 0;
        for (Cell cell = 0; cell < maze.cell_count(); ++cell)
            walls += int{maze.tile(cell).is_wall()};
        EXPECT_GE(twos, walls) << name;
    });
}

TEST(Cards, GiveBackTheirRoomWhenATerminalShrinks) {
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    const Game game(plan_game({.rules = "xsnake", .seed = 1}, find_maze("empty", {})).setup);
    for (const auto& [columns, kept] : {std::pair(130, 44), {90, 0}}) {
        terminal::Surface surface({columns, 24}, {true, 256}, terminal::palette_for("garden", 256));
        surface.card_room = {44, 0};
        terminal::draw_page(surface, {.body = GameBody{}}, {.game = &game});
        EXPECT_EQ(surface.card_room.x, kept);
    }
}

}  // namespace
}  // namespace serpiente
