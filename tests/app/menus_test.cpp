#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

using Menus = AppFixture;

TEST_F(Menus, OneKeyStartsAGame) {
    player->press("Enter");
    EXPECT_EQ(player->page().text(), "Steer to start");
    EXPECT_EQ(player->game().rules(), classic_rules.usual());
}

/// One wide item, and under it `a b`, `c d` and `e`.
class TwoColumns : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] Page page() const override {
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
    EXPECT_FALSE(player->app.context().navigator.quitting());
    player->press("Escape");
    EXPECT_TRUE(player->app.context().navigator.quitting());
}

TEST_F(Menus, AGamepadWorksThemAndTheHintsShowItsButtons) {
    player->click("Custom game");
    player->press("PadDown PadRight");
    EXPECT_EQ(player->item("Rules").value, "XSnake");
    EXPECT_EQ(player->page().hints.back().keys.at(0).text, "B");
    player->press("PadA PadUp PadStart");
    EXPECT_EQ(player->page().text(), "XSnake · Empty field · speed 5");
    player->press("PadB");
    EXPECT_TRUE(player->page().as<TitleBody>());
}

TEST_F(Menus, ClickedChoicesMakeTheGameAndAreRemembered) {
    player->click("Custom game");
    player->click("Speed", Target::Part::more);
    player->click("Apples", Target::Part::less);
    player->click("Maze");
    player->click("Twin Gates");
    player->click("Start");
    EXPECT_EQ(player->game().rules().step_ms, 100);
    EXPECT_EQ(player->game().food().size(), 50);

    restart();
    EXPECT_EQ(player->item("Play").detail, "Classic · Twin Gates · speed 5");
}

TEST_F(Menus, ClickingAHintDoesWhatItsKeyDoes) {
    player->click("Custom game");
    player->press("Down");
    player->wait_out_double_click();
    player->app.click({.part = Target::Part::key, .action = Action::confirm}, player->now);
    EXPECT_EQ(player->page().text(), "Steer to start");
}

TEST_F(Menus, AClickOnAnItemThatHasGoneDoesNothing) {
    player->app.click({Target::Part::item, 99}, player->now);
    EXPECT_TRUE(player->page().as<TitleBody>());
}

TEST_F(Menus, AMazeThatHasGoneGivesWayToTheEmptyField) {
    restart_with_settings("game_maze = 'gone'");
    EXPECT_EQ(player->item("Play").detail, "Classic · Empty field · speed 4");
    EXPECT_THAT(player->read_notices(),
                ElementsAre("Your last maze cannot be played, so this is the empty field."));
}

TEST_F(Menus, AThemeMayBeWrittenAsTheMenuShowsIt) {
    restart_with_settings("theme = 'LCD'");
    EXPECT_EQ(player->settings().theme, "lcd");
}

TEST_F(Menus, SettingsThatThePlatformCannotUseAreLeftOut) {
    restart({.plays_sound = false, .animates = false, .owns_window = false});
    player->click("Settings");
    EXPECT_THAT(player->labels(), ElementsAre("Theme", "Language", "Name", "Steering",
                                              "Crash grace", "Full screen", "Keys"));
}

TEST_F(Menus, ADroppedMazeThatIsNoUseIsReported) {
    home.write("bad.maze", "#?#\n");
    player->drop(home / "bad.maze");
    EXPECT_TRUE(player->page().as<TitleBody>());
    EXPECT_THAT(player->page().notice, testing::StartsWith("That file cannot be opened.\n"));
    EXPECT_THAT(player->reports, ElementsAre(testing::HasSubstr("bad.maze:1")));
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
    EXPECT_EQ(player->game().snake(first_snake).move.direction, Direction::down);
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

}  // namespace
}  // namespace serpiente
