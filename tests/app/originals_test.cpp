#include "app/modes/original.hpp"
#include "store/maze_library.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

class Originals : public AppFixture {
protected:
    void start_con_clase() {
        player->click_under_more("The originals");
        player->click("Start");
    }

    void start_xsnake() {
        player->click_under_more("The originals");
        player->press("Down Right Enter");
    }

    [[nodiscard]] const Snake& snake() const { return player->game().snake(first_snake); }
    [[nodiscard]] bool is_moving() const { return player->app.scene().moving; }
};

TEST_F(Originals, ConClaseHasItsRulesItsSheetAndAFixedWindow) {
    start_con_clase();
    EXPECT_EQ(player->game().rules(), conclase_rules.usual());
    EXPECT_EQ(player->app.theme(), "pixel");
    EXPECT_EQ(player->app.look().window, (FixedWindow{{26, 18}, 32, 48}));
}

TEST_F(Originals, XSnakeTakesTenStepsASecondInItsOwnTheme) {
    start_xsnake();
    EXPECT_EQ(player->game().rules(), xsnake_rules.usual());
    EXPECT_EQ(player->app.theme(), "xsnake");
    EXPECT_EQ(player->app.look().window, (FixedWindow{{80, 40}, 16, 40}));
    player->press("Right");
    player->wait(3s);
    EXPECT_EQ(player->game().steps(), 1 + 30);
}

TEST_F(Originals, ADifficultyChoosesAMazeOfThatDifficultyWithNoPortals) {
    player->click_under_more("The originals");
    player->press("Down Down");
    for (int difficulty = 1; difficulty <= 5; ++difficulty) {
        player->press("Right");
        const MazeEntry& entry = *find_built_in_maze(mazes_by_difficulty.at(difficulty));
        EXPECT_EQ(player->page().items.at(2).note, "It chooses the maze: " + entry.name() + '.');
        player->press("Enter");
        const Maze& maze = player->game().maze();
        EXPECT_EQ(maze.rows(), entry.file.maze->rows());
        EXPECT_EQ(entry.file.value("difficulty"), std::to_string(difficulty));
        for (Cell cell = 0; cell < maze.cell_count(); ++cell)
            ASSERT_FALSE(maze.tile(cell).is_portal());
        player->press("Escape");
    }
    player->press("Down Right Enter");
    EXPECT_EQ(player->game().rules().step_ms, 160);
}

TEST_F(Originals, AnyKeyStartsAGameAndAnArrowSteersItToo) {
    player->click_under_more("The originals");
    for (const char* key : {"Q", "Space", "Enter", "P", "Tab", "X", "LeftShift", "PadA", "Up"}) {
        player->press("Enter");
        EXPECT_EQ(player->page().text(), "Press any key to start");
        player->press(key);
        EXPECT_TRUE(is_moving()) << key;
        EXPECT_EQ(snake().heading, key == std::string("Up") ? Direction::up : Direction::right);
        player->press("Escape Escape");
    }
}

TEST_F(Originals, AHeldKeyFromTheMenuDoesNotStartIt) {
    start_con_clase();
    player->repeat("Enter");
    EXPECT_FALSE(is_moving());
}

TEST_F(Originals, OnlyTheLastKeyBeforeAStepCounts) {
    start_con_clase();
    player->press("Right");
    for (const char* keys : {"Up Left", "Up Q", "Down Right"}) {
        player->press(keys);
        player->wait(400ms);
        EXPECT_EQ(snake().heading, Direction::right) << keys;
    }
    player->press("Up Down");
    player->wait(400ms);
    EXPECT_EQ(snake().heading, Direction::down);
}

TEST_F(Originals, ACrashHasNoGraceInTheFirstGameOrTheNext) {
    start_con_clase();
    for (int game = 0; game < 2; ++game) {
        player->press("Up");
        player->wait(8 * 200ms - 1ms);
        EXPECT_TRUE(player->game().running());
        player->wait(1ms);
        EXPECT_FALSE(player->game().running());
        player->wait(1s);
        player->click("Play again");
    }
}

TEST_F(Originals, EscapeLeavesXSnakeAtOnceAndContinueBringsItBackAsItWas) {
    start_xsnake();
    player->press("Right");
    player->wait(500ms);
    player->press("Escape");
    EXPECT_EQ(player->page().title, "The originals");
    EXPECT_FALSE(player->app.look().window);

    restart();
    player->settle();
    player->click("Continue");
    EXPECT_EQ(player->game().steps(), 6);
    EXPECT_EQ(player->page().text(), "Press any key to go on");
    EXPECT_EQ(player->app.theme(), "xsnake");
}

TEST_F(Originals, EscapePausesConClaseWhoseMenuOffersNoSettings) {
    start_con_clase();
    player->press("Right Escape");
    EXPECT_THAT(player->labels(), ElementsAre("Resume", "Start again", "Save and leave"));
}

TEST_F(Originals, TheViewerKeepsTheLookOfTheGameThatItShows) {
    start_xsnake();
    player->play_out("Up");
    player->wait(1s);
    const auto window = player->app.look().window;
    player->click("Watch");
    ASSERT_TRUE(player->page().is<ReplayBody>());
    EXPECT_EQ(player->app.theme(), "xsnake");
    EXPECT_EQ(player->app.look().window, window);
    player->press("X");
    EXPECT_EQ(player->app.theme(), "xsnake");
    EXPECT_FALSE(player->app.look().window);
}

TEST_F(Originals, ARecordingThatIsDroppedOnOneIsShownAsUsual) {
    start_xsnake();
    player->app.drop_file(SERPIENTE_SOURCE "/examples/sections.replay", player->now);
    player->settle();
    ASSERT_TRUE(player->page().is<ReplayBody>());
    EXPECT_EQ(player->app.theme(), "garden");
    EXPECT_FALSE(player->app.look().window);
}

TEST_F(Originals, NoSettingChangesAndTheNextGameIsAsUsual) {
    start_xsnake();
    player->press("Right Escape Escape");
    player->settle();
    EXPECT_EQ(player->settings(), Settings{});
    EXPECT_FALSE(path_exists(home.folders().settings()));
    EXPECT_EQ(player->app.theme(), "garden");

    player->start(endless_match());
    player->press("Right Up Left");
    player->wait(2 * step);
    EXPECT_EQ(snake().heading, Direction::left);
}

TEST_F(Originals, ABrowserOrATerminalHasNoWindowToFixAndKeepsItsHints) {
    restart({.owns_window = false});
    start_xsnake();
    EXPECT_FALSE(player->app.look().window);
    EXPECT_FALSE(player->page().as<GameBody>()->fills_window);
    EXPECT_EQ(player->page().hints.front().label, "Leave");
}

}  // namespace
}  // namespace serpiente
