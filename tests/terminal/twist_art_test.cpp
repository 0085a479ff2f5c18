#include <gtest/gtest.h>

#include <set>

#include "core/twists/dark.hpp"
#include "support/twisted_game.hpp"
#include "terminal/board.hpp"

namespace serpiente::terminal {
namespace {

using CellKind = CellView::Kind;

/// Every kind of item, in each state that a player must tell from the others.
std::vector<CellView> item_views() {
    std::vector<CellView> views;
    const auto add = [&](Item item) { views.push_back({.kind = CellKind::item, .item = item}); };
    for (const ItemKind kind : item_kinds) add({.kind = kind, .life = 3});
    for (std::uint8_t n = 1; n <= 3; ++n) {
        for (const ItemKind kind : {ItemKind::power, ItemKind::arrow, ItemKind::key, ItemKind::lock,
                                    ItemKind::crate, ItemKind::mark})
            add({.kind = kind, .look = n});
        add({.kind = ItemKind::mine, .life = static_cast<std::uint8_t>(n - 1)});
        if (n < 3) add({.kind = ItemKind::statue, .life = n});
    }
    for (const int flight : {3, 6, 9, 12}) add({.flight = static_cast<std::uint8_t>(flight)});
    add({});
    views.push_back({.kind = CellKind::item, .warps = true});
    return views;
}

TEST(TerminalTwists, ItemsAndIconsDifferWithNoColour) {
    for (const bool unicode : {true, false}) {
        Surface surface({2, 1}, {unicode, 0}, palette_for("garden", 0));
        std::set<std::u32string> seen;
        const auto expect_new = [&](const auto& glyphs) {
            surface.write(surface.bounds(), Line(glyphs.begin(), glyphs.end()));
            const std::u32string text{surface.at({0, 0}).character, surface.at({1, 0}).character};
            EXPECT_EQ(text.find(U'?'), std::u32string::npos);
            EXPECT_TRUE(seen.insert(text).second) << "after " << seen.size();
        };
        std::vector<CellView> views = item_views();
        for (const CellKind kind : {CellKind::floor, CellKind::wall, CellKind::ghost,
                                    CellKind::warp, CellKind::blast_zone, CellKind::body})
            views.push_back({kind});
        views.push_back({.kind = CellKind::body, .reflection = true});
        views.push_back({.kind = CellKind::body, .petrified = true});
        for (std::uint8_t sides = 1; sides < 15; ++sides) {
            views.push_back(
                {.kind = CellKind::item, .item = {.shields = sides}, .shows_own_shields = true});
        }
        for (const CellView& view : views) expect_new(cell_glyphs(surface, view, default_color));

        seen.clear();
        for (const TwistId twist : all_twists) expect_new(twist_icon(surface, twist));
    }
}

TEST(TerminalTwists, ItemsDifferAsSpritesOfEverySize) {
    const Palette palette = palette_for("garden", 256);
    for (const int side : {4, 5, 6}) {
        std::set<std::vector<Color>> seen;
        for (const CellView& view : item_views()) {
            std::vector<Color> dots(static_cast<std::size_t>(side) *
                                    static_cast<std::size_t>(side));
            for (int i = 0; Color & dot : dots) {
                dot = cell_dot(palette, view, {i % side, i / side}, side - 1);
                ++i;
            }
            EXPECT_TRUE(seen.insert(dots).second) << side << " dots, after " << seen.size();
        }
    }
}

TEST(TerminalTwists, EveryShieldShowsBesideItsAppleOrOnIt) {
    TwistedGame played({TwistId::shields}, 12);
    const Game& game = played.game;
    const Maze& maze = game.maze();
    int covered = 0;
    for (; game.steps() < 200 && game.running(); played.step()) {
        const std::vector<CellView> views = describe_cells(maze, {.game = &game});
        for (const Item& apple : game.food()) {
            unsigned shown = 0;
            for (const Direction side : all_directions) {
                const CellView& beside = views[maze.next(apple.cell, side)];
                if (beside.kind == CellKind::shield && beside.joined(!side)) shown |= bits(side);
            }
            ASSERT_EQ(views[apple.cell].shows_own_shields, shown != apple.shields);
            covered += int{shown != apple.shields};
        }
    }
    EXPECT_GT(covered, 10);
}

TEST(TerminalTwists, TheDarkHidesAllButWhatGlows) {
    TwistedGame played({TwistId::dark, TwistId::walls});
    const Game& game = played.game;
    int hidden = 0;
    for (; game.steps() < 200 && game.running(); played.step()) {
        Surface surface({40, 14}, {false, 0}, palette_for("garden", 0));
        draw_board(surface, {}, 2, game.maze(), {.game = &game, .route = played.pilot->route()});
        for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
            if (!game.maze().tile(cell).is_floor()) continue;
            const bool glows =
                game.board().has_item(cell) && dark::is_glowing(game.board().item_at(cell));
            const bool shows = glows || dark::is_lit(game.snakes(), game.maze(), cell);
            const Point p = game.maze().point(cell);
            ASSERT_EQ(surface.at({2 * p.x, p.y}).character != U' ', shows);
            hidden += int{!shows && game.board().content(cell) != Content::empty};
        }
    }
    EXPECT_GT(hidden, 100);
}

}  // namespace
}  // namespace serpiente::terminal
