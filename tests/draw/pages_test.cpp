#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "app/text/translation.hpp"
#include "core/field.hpp"
#include "draw/pages/page_layout.hpp"
#include "draw/paint/font.hpp"
#include "draw/renderer.hpp"
#include "draw/text_fit.hpp"
#include "draw/tour.hpp"
#include "store/themes.hpp"
#include "support/languages.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

using testing::IsEmpty;

constexpr Viewport usual_window{{0, 0, 1280, 800}};
constexpr Viewport smallest_window{{0, 0, 600, 440}};
constexpr Viewport upright_phone{{0, 0, 3 * 390, 3 * 844}, 3};
constexpr Viewport phone_on_its_side{{0, 0, 2 * 844, 2 * 390}, 2};
constexpr std::array viewports{usual_window, smallest_window, upright_phone, phone_on_its_side};

constexpr float finger = 44;  // In points.

bool holds(Rect outer, Rect inner) { return inner.empty() || (outer & inner) == inner; }

void expect_sound_targets(const PageLayout& layout, const Page& page, Viewport viewport) {
    bool shows_selection = page.items.empty();
    for (const auto& [area, target] : layout.hotspots) {
        EXPECT_TRUE(holds(viewport.area, area)) << "item " << target.item;
        if (target.part == Target::Part::item && target.item == page.selected)
            shows_selection = true;
        if (viewport.density > 1) {
            EXPECT_GE(real(std::min(area.w, area.h)) / viewport.density, finger) << target.item;
        }
        // Only a choice's own arrows may lie over the middle of anything.
        const Vec middle = area.centre();
        const auto covers = [&](const PageLayout::Hotspot& other) {
            return other.target.part != Target::Part::less &&
                   other.target.part != Target::Part::more &&
                   other.area.contains({rounded(middle.x), rounded(middle.y)});
        };
        EXPECT_EQ(std::ranges::count_if(layout.hotspots, covers), 1) << "item " << target.item;
    }
    EXPECT_TRUE(shows_selection);
}

void expect_sound_xray(const PageLayout& layout, const Scene& scene, Viewport viewport) {
    const auto& [neck, tail, counters, legend, close_up] = layout.xray;
    for (const Rect card : {neck, tail, counters}) EXPECT_EQ(card.empty(), !scene.xray);
    for (const Rect card : {neck, tail, counters, legend, close_up}) {
        EXPECT_TRUE(holds(viewport.area, card));
        for (const Rect other : {layout.grid.area(), layout.hud, layout.timeline})
            EXPECT_FALSE(card.touches(other));
        for (const auto& [area, target] : layout.hotspots)
            EXPECT_FALSE(layout.card.empty() && card.touches(area));
    }
}

void expect_sound_layout(const std::string& name, const Page& page, const Scene& scene,
                         TextFit& fit) {
    static const Theme theme = load_theme("garden", {});
    for (const Viewport viewport : viewports) {
        const std::string place =
            fmt::format("{} at {}x{}", name, viewport.area.w, viewport.area.h);
        SCOPED_TRACE(place);
        TurnedScene turned;
        const Scene shown = should_turn_board(page, scene, viewport) ? turned.of(scene) : scene;
        const PageLayout layout = lay_out_page(page, shown, viewport, theme);
        fit.check_window(place, layout, scene);
        for (const Rect part : {layout.board, layout.hud, layout.timeline, layout.card})
            EXPECT_TRUE(holds(viewport.area, part));
        EXPECT_FALSE(layout.hud.touches(layout.board));
        expect_sound_xray(layout, scene, viewport);
        EXPECT_FALSE(!layout.card.empty() && layout.hud.touches(layout.card.grown(4)));
        expect_sound_targets(layout, page, viewport);
    }
}

void expect_sound_layout(const std::string& name, const Page& page, const Scene& scene) {
    TextFit fit;
    expect_sound_layout(name, page, scene, fit);
    EXPECT_THAT(fit.report(), IsEmpty());
}

class EveryPage : public testing::TestWithParam<std::string> {};

TEST_P(EveryPage, FitsEveryScreenWithNoTextCutAndTargetsThatAFingerCanHit) {
    std::set<std::size_t> seen;
    TextFit fit;
    tour(GetParam(), [&](const std::string& name, const Page& page, const Scene& scene) {
        seen.insert(page.body.index());
        expect_sound_layout(name, page, scene, fit);
        fit.check_terminal(name, page, scene);
    });
    EXPECT_TRUE(fit.report().empty()) << fit.report();
    EXPECT_EQ(seen.size(), std::variant_size_v<Page::Body>);
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryPage, testing::ValuesIn(language_codes()), test_name_for);

TEST(Pages, ATabletShowsAFingerButtonsAndNoKeys) {
    const Theme theme = load_theme("garden", {});
    TextFit fit;
    const auto see = [&](const std::string& name, const Page& page, const Scene& scene) {
        for (const Viewport tablet : {Viewport{{0, 0, 2048, 1536}, 2}, {{0, 0, 1536, 2048}, 2}}) {
            const PageLayout layout = lay_out_page(page, scene, tablet, theme);
            fit.check_window(name, layout, scene);
            for (const auto& [area, target] : layout.hotspots)
                EXPECT_TRUE(holds(tablet.area, area)) << name;
            const auto paint = [&](Canvas canvas) {
                for (const PageLayout::Layer& layer : layout.layers) layer.paint(canvas);
            };
            list_texts(paint, [&](std::string_view text, float, bool) {
                EXPECT_TRUE(name.starts_with(tr("Keys")) || (text != "Esc" && text != tr("Enter")))
                    << name;
            });
        }
    };
    tour("de", see, Device::finger);
    EXPECT_THAT(fit.report(), IsEmpty());
}

TEST(Pages, EachFillsAWindowOfAnySizeInEveryTheme) {
    constexpr std::array<Point, 5> sizes{{{1, 1}, {10, 10}, {1, 600}, {900, 2}, {200, 120}}};
    std::set<std::size_t> seen;
    int revision = 0;
    tour("es", [&](const std::string& name, const Page& page, const Scene& scene) {
        const bool like_another = name.find('/') != std::string::npos ||
                                  name.starts_with("level-") ||
                                  (name.starts_with("won-") && name != "won-1");
        if (like_another) return;
        seen.insert(page.body.index());
        for (const std::string_view theme : built_in_themes) {
            Renderer renderer(load_theme(std::string(theme), {}));
            for (const Point size : sizes) {
                Image picture(size.x, size.y);
                renderer.render(picture.canvas(), page, ++revision, scene, TimePoint(1h));
                EXPECT_TRUE(
                    std::ranges::all_of(picture.pixels(), [](Color c) { return c.alpha() == 255; }))
                    << name << " in " << theme << " at " << size.x << 'x' << size.y;
            }
        }
    });
    EXPECT_EQ(seen.size(), std::variant_size_v<Page::Body>);
}

Game field_game(std::uint64_t seed, int snakes = 1) {
    return Game(
        {.maze = std::make_shared<Maze>(empty_field({24, 16})), .seed = seed, .snakes = snakes});
}

Page game_page(std::string title, GameBody body, int buttons, int columns) {
    Page page{.title = std::move(title), .body = std::move(body)};
    page.items.assign(static_cast<std::size_t>(buttons), button("Play again", {}));
    page.columns = columns;
    page.hints.assign(static_cast<std::size_t>(buttons / 2), {{{"P", Action::pause}}, "Pause"});
    return page;
}

const Page prompt = game_page("", {PromptCard{"Steer to start"}}, 0, 1);
const Page pause_menu = game_page("Paused", {PauseCard{"Classic"}}, 4, 1);
const Page result = game_page("Game over", {ResultCard{"You ran into a wall."}}, 4, 4);

TEST(Pages, ATextWithNoRoomIsReported) {
    const std::string label(200, 'm');
    const Page page{.items = {button(label, {})}};
    EXPECT_THAT(lay_out_page(page, {}, usual_window, load_theme("garden", {})).clipped_texts,
                testing::ElementsAre(label));
}

TEST(Pages, AFailureToFitNamesTheText) {
    const Page page{.title = std::string(200, 'm')};
    TextFit fit;
    fit.check_window("a page", lay_out_page(page, {}, usual_window, load_theme("garden", {})), {});
    EXPECT_EQ(fit.report(), "cut short, on a page: " + page.title + '\n');
    fit.check_terminal("a page", page, {});
    EXPECT_THAT(fit.report(), testing::HasSubstr("cut short, on a page in the terminal: mmm"));
}

TEST(Pages, APauseCardHasRoomForThreeTwistsOnEveryScreen) {
    const Game game = field_game(1);
    const Scene scene{.game = &game};
    const Theme theme = load_theme("garden", {});
    const TwistSet twists{TwistId::zen, TwistId::shields, TwistId::powers};
    const Page plain = game_page("Paused", {PauseCard{"Classic"}}, 5, 1);
    const Page explained = game_page("Paused", {PauseCard{"Classic", twists}}, 5, 1);
    expect_sound_layout("pause", explained, scene);
    for (const Viewport viewport : viewports) {
        EXPECT_GT(lay_out_page(explained, scene, viewport, theme).card.h,
                  lay_out_page(plain, scene, viewport, theme).card.h);
    }
}

TEST(Pages, AWrappedLineNeitherBeginsNorEndsWithADot) {
    for (int width = 80; width < 300; ++width) {
        for (const std::string& line :
             wrap_text("Classic · Empty field · speed 1 · Zen", 15, width))
            EXPECT_FALSE(line.empty() || line.starts_with("·") || line.ends_with("·")) << line;
    }
}

TEST(Pages, SixStandingsFitOnAResult) {
    const auto maze = maze_of("oo>...\noo>...\noo>...\noo>...\noo>...\noo>...");
    const Game game({.maze = maze, .snakes = 6});
    ResultCard card{.text = "You ran into a wall.", .standings = true};
    for (int snake = 0; snake < 6; ++snake)
        card.facts.push_back({.heading = "128", .text = "Guadalupe", .snake = snake_id(snake)});
    expect_sound_layout("standings", game_page("Game over", {card}, 4, 4), {.game = &game});
}

TEST(Cards, HideNeitherTheHeadNorTheApple) {
    const Theme theme = load_theme("garden", {});
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game = field_game(seed);
        game.step({all_directions.at(seed % 3)});
        for (std::uint64_t i = 0; i < seed % 7; ++i) game.step({});
        for (const Page& page : {prompt, pause_menu, result}) {
            for (const Viewport viewport : {usual_window, smallest_window, upright_phone}) {
                const PageLayout layout = lay_out_page(page, {.game = &game}, viewport, theme);
                const auto hides = [&](Cell cell) {
                    return layout.card.touches(layout.grid.rect(game.maze().point(cell)));
                };
                ASSERT_FALSE(layout.card.empty());
                EXPECT_FALSE(hides(game.snake(first_snake).head)) << page.text() << ' ' << seed;
                EXPECT_FALSE(page == prompt && hides(game.food().front().cell)) << seed;
            }
        }
    }
}

TEST(Pages, TheBoardStandsStillAsAGameStartsPausesAndEnds) {
    const Theme theme = load_theme("garden", {});
    const Game game = field_game(1);
    for (const Viewport viewport : viewports) {
        const auto grid = [&](const Page& page) {
            return lay_out_page(page, {.game = &game}, viewport, theme).grid;
        };
        EXPECT_EQ(grid(prompt), grid(pause_menu));
        if (viewport == phone_on_its_side) continue;  // There, a result needs room of its own.
        EXPECT_EQ(grid(prompt), grid(result));
    }
}

TEST(Pages, ALargeBoardTakesTheWholeHeightOfTheWindow) {
    const Game game({.maze = std::make_shared<Maze>(empty_field({90, 64}))});
    EXPECT_EQ(
        lay_out_page(prompt, {.game = &game}, usual_window, load_theme("garden", {})).grid.cell,
        usual_window.area.h / 66);
}

TEST(Pages, HudFieldsKeepTheirWidthOverASmallBoard) {
    const Game game({.maze = std::make_shared<Maze>(empty_field({6, 20}))});
    const PageLayout layout = lay_out_page(prompt, {.game = &game, .ghosts = {&game}, .best = 9},
                                           usual_window, load_theme("garden", {}));
    ASSERT_EQ(layout.hud_fields.size(), 5U);
    for (const Rect field : layout.hud_fields) EXPECT_GE(field.w, 5 * field.h / 2);
}

}  // namespace
}  // namespace serpiente
