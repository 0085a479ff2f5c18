#include <fmt/format.h>

#include <set>

#include "formats/catalog.hpp"
#include "store/assets.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Menus = AppFixture;

TEST_F(Menus, OneKeyStartsAGame) {
    player->press("Enter");
    EXPECT_EQ(player->page().text, "Steer to start");
    EXPECT_EQ(player->game().rules(), classic_rules.usual());
}

/// One wide item, and under it `a b`, `c d` and `e`.
class TwoColumns : public Screen {
public:
    using Screen::Screen;

    Page page() override {
        Page page{.columns = 2};
        for (const auto* label : {"wide", "a", "b", "c", "d", "e"})
            page.items.push_back({.label = label});
        page.items.front().wide = true;
        return page;
    }
};

TEST_F(Menus, ArrowsMoveThroughRowsAndColumnsAndGoRound) {
    player->app.open(std::make_unique<TwoColumns>(player->app.context()), player->now);
    std::vector<std::string> visited;
    for (const auto* key : {"Down", "Right", "S", "Right", "End", "Down", "Up", "Home"}) {
        player->press(key);
        visited.push_back(player->selected());
    }
    EXPECT_THAT(visited, ElementsAre("a", "b", "d", "c", "e", "wide", "e", "wide"));
}

TEST_F(Menus, EscapeQuitsOnlyWhenPressedTwice) {
    player->hold("Escape");
    player->repeat("Escape");
    EXPECT_FALSE(player->app.context().quitting);
    player->press("Escape");
    EXPECT_TRUE(player->app.context().quitting);
}

TEST_F(Menus, AGamepadWorksThemAndTheHintsShowItsButtons) {
    player->click("New game");
    player->press("PadDown PadRight");
    EXPECT_EQ(player->item("Rules").value, "XSnake");
    EXPECT_EQ(player->page().hints.back().keys.at(0).text, "B");
    player->press("PadA PadUp PadStart");
    EXPECT_EQ(player->page().text, "XSnake · Empty field · speed 5");
    player->press("PadB");
    EXPECT_EQ(player->page().layout, Page::Layout::title);
}

TEST_F(Menus, ClickedChoicesMakeTheGameAndAreRemembered) {
    player->click("New game");
    player->click("Speed", Target::Part::more);
    player->click("Apples", Target::Part::less);
    player->click("Maze");
    player->click("Twin Gates");
    player->click("Start");
    EXPECT_EQ(player->game().rules().step_ms, 100);
    EXPECT_EQ(player->game().food().size(), 50);

    restart();
    EXPECT_EQ(player->item("Play").note, "Classic · Twin Gates · speed 5");
}

TEST_F(Menus, ClickingAHintDoesWhatItsKeyDoes) {
    player->click("New game");
    player->press("Down");
    player->wait_out_double_click();
    player->app.click({.part = Target::Part::key, .action = Action::confirm}, player->now);
    EXPECT_EQ(player->page().text, "Steer to start");
}

TEST_F(Menus, AClickOnAnItemThatHasGoneDoesNothing) {
    player->app.click({Target::Part::item, 99}, player->now);
    EXPECT_EQ(player->page().layout, Page::Layout::title);
}

TEST_F(Menus, AMazeThatHasGoneGivesWayToTheEmptyField) {
    restart_with_settings("game_maze = 'gone'");
    EXPECT_EQ(player->item("Play").note, "Classic · Empty field · speed 4");
    EXPECT_THAT(player->read_notices(),
                ElementsAre("Your last maze cannot be played, so this is the empty field."));
}

TEST_F(Menus, AThemeMayBeWrittenAsTheMenuShowsIt) {
    restart_with_settings("theme = 'LCD'");
    EXPECT_EQ(player->settings().theme, "lcd");
}

TEST_F(Menus, WhileANameIsTypedLettersAreOnlyLetters) {
    player->click("Settings");
    player->click("Name");
    player->press("Backspace M W Space");
    player->app.type("dré M", player->now);
    player->press("Enter");
    EXPECT_EQ(player->selected(), "Name");
    restart();
    EXPECT_EQ(player->settings(), (Settings{.name = "andré M"}));
}

class Rebinding : public AppFixture {
protected:
    void rebind(std::string_view job, std::string_view key) {
        player->click("Settings");
        player->click("Keys");
        player->click(job);
        player->press(key);
    }
};

TEST_F(Rebinding, TheNewKeyWorksAfterARestartAndTheOldOneDoesNot) {
    rebind("Pause", "G");
    restart();
    player->start(endless_match());
    player->press("Right P");
    EXPECT_EQ(player->page().title, "");
    player->press("G");
    EXPECT_EQ(player->page().title, "Paused");
}

TEST_F(Rebinding, AKeyThatMenusUseCanBeTakenForSteering) {
    rebind("Down", "Space");
    player->start(endless_match());
    player->press("Space");
    EXPECT_EQ(player->game().snake(0).move.direction, Direction::down);
}

TEST_F(Rebinding, AKeyThatHasAJobSwaps) {
    rebind("Pause", "M");
    EXPECT_EQ(player->item("Pause").value, "M");
    EXPECT_EQ(player->item("Mute").value, "P");
    player->click("Reset all keys");
    player->click("Reset them");
    EXPECT_EQ(player->item("Pause").value, "P");
}

TEST_F(Rebinding, EscapeCancelsAndStaysOnThePage) {
    rebind("Pause", "Escape");
    EXPECT_EQ(player->item("Pause").value, "P");
}

using Language = AppFixture;

TEST_F(Language, FollowsTheSystemUntilOneIsChosen) {
    restart({.locale = "es_MX.UTF-8"});
    player->click("Ajustes");
    player->click("Idioma", Target::Part::more);
    EXPECT_EQ(player->page().title, "Settings");
    restart({.locale = "es_MX.UTF-8"});
    EXPECT_EQ(player->selected(), "Play");
}

TEST_F(Language, SpanishHasEveryMessageAndNoOthers) {
    const Outcome found = home.run(
        R"(find "$SOURCE/src" -name '*.?pp' | xgettext -f - -C -k -ktr --from-code=UTF-8 -o found.po
           sed -i s/CHARSET/UTF-8/ found.po && msgen found.po)");
    ASSERT_EQ(found.status, 0) << found.err;
    Catalog unmet = parse_catalog(found.out);
    for (const MazeEntry& maze : built_in_mazes()) {
        unmet["maze: " + maze.name()];
        if (!maze.file.value("hint").empty()) unmet["maze: " + maze.file.value("hint")];
    }

    for (const auto& [english, spanish] : parse_catalog(asset("locale/es.po"))) {
        EXPECT_EQ(unmet.erase(english), 1) << "no longer used: " << english;
    }
    EXPECT_THAT(unmet, IsEmpty()) << "these have no translation";
}

TEST_F(Language, SpanishIsWellFormedAndFillsInTheSameValues) {
    const Outcome checked = home.run(R"(msgfmt -o es.mo "$SOURCE/assets/locale/es.po")");
    EXPECT_EQ(checked.status, 0) << checked.err;

    const auto values_in = [](const std::string& message) {
        std::string text = fmt::format(fmt::runtime(message), '\1', '\2', '\3', '\4', '\5', '\6');
        std::erase_if(text, [](char c) { return c < '\1' || c > '\6'; });
        return std::multiset(text.begin(), text.end());
    };
    for (const auto& [english, spanish] : parse_catalog(asset("locale/es.po"))) {
        EXPECT_EQ(values_in(spanish), values_in(english)) << spanish;
    }
}

}  // namespace
}  // namespace serpiente
