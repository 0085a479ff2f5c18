#include <set>

#include "draw/tour.hpp"
#include "frontend/presenter.hpp"
#include "store/campaign.hpp"
#include "support/app_fixture.hpp"
#include "terminal/layouts.hpp"

namespace serpiente {
namespace {

/// How many items the arrows can reach from the first.
std::size_t count_reachable(const ItemPlaces& places) {
    std::set<int> reached{0};
    for (std::vector<int> open{0}; !open.empty();) {
        const int from = open.back();
        open.pop_back();
        for (const Direction way : all_directions) {
            const int item = item_towards(places, from, way);
            if (reached.insert(item).second) open.push_back(item);
        }
    }
    return reached.size();
}

TEST(Arrows, ReachEveryItemOfEveryPageOnEveryScreen) {
    const Theme theme = load_theme("garden", {});
    tour("en", [&](const std::string& name, const Page& page, const Scene& scene) {
        if (page.items.empty() || page.is<EditorBody>()) return;
        if (name.find('/') != std::string::npos && page.selected + 1 < std::ssize(page.items))
            return;
        for (const Viewport viewport : {Viewport{{0, 0, 1280, 800}}, Viewport{{0, 0, 780, 1688}, 2},
                                        Viewport{{0, 0, 1688, 780}, 2}}) {
            EXPECT_EQ(count_reachable(lay_out_page(page, scene, viewport, theme).item_places),
                      page.items.size())
                << name << " at " << viewport.area.w;
        }
        terminal::Surface surface({80, 24}, {true, 256}, terminal::palette_for("garden", 256));
        if (terminal::draw_page(surface, page, scene)) {
            EXPECT_EQ(count_reachable(surface.item_places), page.items.size()) << name;
        }
    });
}

/// The game on a screen, which is painted after each thing that the player does.
class OnAScreen : public AppFixture {
protected:
    void show(Point size, float density) {
        picture = Image(size.x, size.y);
        density_ = density;
        paint();
    }
    void paint() { presenter.paint(picture.canvas(), false, player->now, density_); }

    /// The label of what is selected after each key.
    std::vector<std::string> walk(std::initializer_list<const char*> keys) {
        std::vector<std::string> visited;
        for (const char* key : keys) {
            player->press(key);
            paint();
            visited.push_back(player->selected());
        }
        return visited;
    }

    void tap(Point pixel) {
        player->wait_out_double_click();
        presenter.use_button(pixel, true, false, player->now);
        presenter.use_button(pixel, false, false, player->now);
        player->settle();
        paint();
    }

    /// The last pixel, in reading order, that is on a target which `wanted` accepts.
    [[nodiscard]] Point find_last(auto wanted) const {
        Point last;
        for_each_point({0, 0, picture.width() / 4, picture.height() / 4}, [&](Point p) {
            if (wanted(presenter.target_at({4 * p.x, 4 * p.y}))) last = {4 * p.x, 4 * p.y};
        });
        return last;
    }

    Presenter presenter{player->app};
    Image picture;

private:
    float density_ = 1;
};

TEST_F(OnAScreen, ArrowsFollowTheTitlesTilesInAWindowAndOnAPhone) {
    show({960, 680}, 1);
    EXPECT_THAT(walk({"Down", "Right", "Right", "Right", "Down", "Right", "Up"}),
                testing::ElementsAre("Campaign", "Daily challenge", "Versus", "Custom game", "Quit",
                                     "Your snake", "Campaign"));
    show({410, 800}, 1);
    EXPECT_THAT(walk({"Down", "Right", "Up"}),
                testing::ElementsAre("Versus", "Custom game", "Daily challenge"));
}

TEST_F(OnAScreen, ArrowsFollowAPauseThatIsInTwoColumns) {
    player->start(endless_match());
    player->press("Right P");
    show({410, 800}, 1);
    EXPECT_THAT(walk({"Right", "Down", "Left"}),
                testing::ElementsAre("Start again", "Save and leave", "Settings"));
}

TEST_F(OnAScreen, AListStandsStillUnderAPointerAndItsOtherRowsCanBeReached) {
    player->click("Custom game");
    player->click("Maze");
    show({844, 390}, 1.01F);
    const Point row = find_last([](Target target) { return target.part == Target::Part::item; });
    const int item = presenter.target_at(row).item;
    const int last = static_cast<int>(player->page().items.size()) - 1;
    ASSERT_LT(item, last);
    for (int i = 0; i < 2; ++i) {
        presenter.move_pointer(row, player->now);
        player->settle();
        paint();
        EXPECT_EQ(player->page().selected, item);
    }

    const Point down = find_last([](Target target) { return target.action == Action::down; });
    for (int i = item; i < last; ++i) tap(down);
    EXPECT_EQ(presenter.target_at(row).item, last);
}

TEST_F(OnAScreen, TwoTapsOnTheLastVisibleRowBothReachIt) {
    player->click("Custom game");
    show({844, 390}, 1.01F);
    const Point more = find_last([](Target target) { return target.part == Target::Part::more; });
    ASSERT_EQ(player->labels().at(presenter.target_at(more).item), "Speed");
    tap(more);
    tap(more);
    EXPECT_EQ(player->item("Speed").value, "6");
}

TEST_F(OnAScreen, TwoTapsReachOneRowThoughTheFirstMakesTheListLonger) {
    player->click("Versus");
    show({410, 900}, 1.01F);
    const Point seat = find_last([&](Target target) {
        return target.part == Target::Part::more && player->labels().at(target.item) == "Free seat";
    });
    const int item = presenter.target_at(seat).item;
    for (const char* strength : {"Easy", "Normal"}) {
        tap(seat);
        EXPECT_EQ(player->page().items.at(item).value, strength);
    }
}

TEST_F(OnAScreen, ASelectedLevelsStarsKeepTheirDarkPatch) {
    const Level& level = campaign().front();
    const Game game(level.setup);
    const MenuItem won{.kind = MenuItem::Kind::level,
                       .label = "1",
                       .rating = 2,
                       .on = true,
                       .tiles = level.setup.maze.get()};
    Page page{.body = CampaignBody{}, .items = {button("", {}), won}};
    Renderer renderer(load_theme("garden", {}));
    Image plain(960, 680);
    renderer.render(plain.canvas(), page, 1, {.game = &game}, {});
    page.selected = 1;
    Image selected(960, 680);
    renderer.render(selected.canvas(), page, 2, {.game = &game}, {});

    const auto [corner, size] = renderer.item_places().at(1);
    const Color card = presenter.palette().card;
    int patch = 0;
    for_each_point({corner.x, corner.y, size.x, size.y}, [&](Point p) {
        patch += int{plain.at(p.x, p.y) == card && selected.at(p.x, p.y) == card};
    });
    EXPECT_GT(patch, 500);
}

using Choices = AppFixture;

TEST_F(Choices, ASpeedThatWasSetStaysWhenTheRulesChange) {
    player->click("Custom game");
    player->click("Speed", Target::Part::more);
    player->click("Speed", Target::Part::less);
    for (std::size_t i = 0; i < rule_sets.size(); ++i) {
        player->click("Rules", Target::Part::more);
        EXPECT_EQ(player->item("Speed").value, "4");
        EXPECT_THAT(player->item("Rules").note,
                    testing::Not(testing::ContainsRegex("slower|five|wide|at a time")));
    }
}

TEST_F(Choices, ApplesThatAreSetBackFollowTheRulesAgain) {
    player->click("Custom game");
    player->click("Apples", Target::Part::more);
    player->click("Apples", Target::Part::less);
    player->click("Rules", Target::Part::more);
    EXPECT_EQ(player->item("Apples").value, "5");
}

TEST_F(Choices, TheLobbyIsAsItWasLeft) {
    player->click("Versus");
    player->press("Up W");
    for (const char* label : {"Arena", "Winner", "Rounds to win", "Speed", "Free seat"})
        player->click(label, Target::Part::more);
    const std::vector<MenuItem> left = player->page().items;
    player->press("Escape");
    player->click("Versus");
    EXPECT_EQ(player->item("Rounds to win").value, "5");
    EXPECT_TRUE(player->page().items == left);
}

TEST_F(Choices, WithPauseOnAnArrowTheMenusKeepTheirArrows) {
    player->app.context().preferences.change(
        [](Settings& s) { s.keys.bind(s.keys.pause, Key::down); });
    player->start(endless_match());
    player->press("Right Down");
    EXPECT_EQ(player->page().title, "Paused");
    player->press("Down");
    EXPECT_EQ(player->selected(), "Start again");
    EXPECT_EQ(player->page().hints.at(0).keys.at(1).text, "↓");
    EXPECT_THAT(player->page().hints.at(2).keys, testing::IsEmpty());
}

TEST_F(Choices, TheTwistPickerSaysDoneOnce) {
    player->click("Custom game");
    player->click("Twists");
    EXPECT_EQ(player->labels().back(), "Done");
    EXPECT_EQ(player->page().hints.back().label, "Back");
}

}  // namespace
}  // namespace serpiente
