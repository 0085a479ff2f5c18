#include "app/screens/menus/twist_demo.hpp"
#include "app/text/phrases.hpp"
#include "app/ui/hud.hpp"
#include "play/lobby.hpp"
#include "play/seats.hpp"
#include "play/splits.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;

class TwistMenus : public AppFixture {
protected:
    void open_picker(std::string_view from = "Custom game") {
        player->click(from);
        player->click("Twists");
    }

    static GameHeader plan_in(const std::string& maze, GameChoice choice) {
        choice.seed = choice.seed.value_or(1);
        return plan_game(choice, find_maze(maze, {}));
    }

    [[nodiscard]] TwistSet chosen() { return player->settings().game.twists; }
};

TEST_F(TwistMenus, TickedTwistsAreSavedNamedAndPlayed) {
    open_picker();
    player->press("Right Enter Down Left Enter Escape");
    EXPECT_EQ(player->item("Twists").value, "Walls, Poison");

    restart();
    EXPECT_EQ(player->item("Play").detail, "Classic · Empty field · speed 4 · Walls, Poison");
    player->click("Play");
    const TwistSet both{TwistId::walls, TwistId::poison};
    EXPECT_EQ(player->game().rules().twists, both);
    EXPECT_EQ(player->page().as<PromptCard>()->twists, both);
    player->press("Up P");
    EXPECT_EQ(player->page().as<PauseCard>()->twists, both);
    EXPECT_THAT(player->page().text(), HasSubstr("Walls, Poison"));
    player->press("Escape");
    player->settle();
    EXPECT_THAT(player->item("Continue").note, HasSubstr("Walls, Poison"));
}

TEST_F(TwistMenus, ATwistThatClashesIsGreyedOutWithTheReason) {
    open_picker();
    player->click("Magnet");
    EXPECT_TRUE(player->item("Wings").greyed);
    player->click("Wings");
    EXPECT_EQ(player->page().as<TwistsBody>()->problem,
              "Magnet does not go with Wings: both move the apples.");
    EXPECT_EQ(chosen(), TwistSet{TwistId::magnet});
    player->click("None");
    EXPECT_FALSE(player->item("Wings").greyed);
}

TEST_F(TwistMenus, SurpriseMeTicksTwoOrThreeThatCanBePlayed) {
    open_picker("Versus");
    player->click("Mirror");
    EXPECT_THAT(player->page().text(), HasSubstr("it needs a snake that plays alone"));
    for (int i = 0; i < 30; ++i) {
        player->click("Surprise me");
        const auto& items = player->page().items;
        EXPECT_THAT(std::ranges::count(items, true, &MenuItem::on), testing::AnyOf(2, 3));
        EXPECT_TRUE(std::ranges::none_of(items, [](auto& item) { return item.on && item.greyed; }));
    }
}

TEST_F(TwistMenus, EachDemoShowsItsTwistWithinTwoSecondsAndThenRests) {
    for (const TwistId twist : all_twists) {
        const TimePoint start(1h);
        TwistDemo demo({twist}, start, false);
        TimePoint now = start;
        std::optional<TimePoint> acted;
        while (const auto due = demo.deadline()) {
            demo.advance(now = *due);
            demo.scene(now).game->events().each<Triggered>(
                [&](auto) { acted = acted.value_or(now); });
        }
        EXPECT_LE(acted.value_or(start + 1h) - start, 2s) << name_of(twist);
        EXPECT_GT(now - start, 6s) << name_of(twist);
        EXPECT_LT(now - start, 15s) << name_of(twist);
    }
}

TEST_F(TwistMenus, TheDemoIsSilentAndWithReducedMotionStill) {
    open_picker();
    player->app.take_sounds();
    player->wait(15s);
    EXPECT_TRUE(player->app.take_sounds().empty());
    EXPECT_FALSE(player->app.deadline());

    restart_with_settings("reduced_motion = true");
    open_picker();
    EXPECT_GT(player->game().steps(), 20);
    EXPECT_FALSE(player->app.scene().moving);
}

TEST_F(TwistMenus, SavedTwistsThatDoNotSuitAMazeAreLeftOutWithANotice) {
    const std::string lopsided = "........\n...>....\n........\n.#......\n";
    home.write("data/serpiente/mazes/odd.maze", lopsided);
    restart_with_settings("game_maze = 'odd'\ngame_twists = 'mirror,walls'");
    player->click("Play");
    EXPECT_EQ(player->game().rules().twists, TwistSet{TwistId::walls});
    EXPECT_THAT(player->page().notice, HasSubstr("Left out: Mirror."));

    restart();
    player->drop(home.path() / "data/serpiente/mazes/odd.maze");
    EXPECT_EQ(player->game().rules().twists, TwistSet{TwistId::walls});

    restart();
    player->click("Custom game");
    EXPECT_THAT(player->page().text(), HasSubstr("Mirror cannot be played here"));
    player->click("Twists");
    player->click("Mirror");
    EXPECT_EQ(chosen(), TwistSet{TwistId::walls});

    restart_with_settings("game_maze = 'gone'\ngame_foods = 99\ngame_twists = 'rot'");
    player->click("Play");
    EXPECT_EQ(player->game().rules().twists, TwistSet());
}

TEST_F(TwistMenus, StartSaysWhyATwistIsRefusedAndSelectsItsRow) {
    restart_with_settings("game_maze = 'happy-face'\ngame_twists = 'mirror'");
    player->click("Custom game");
    player->click("Start");
    EXPECT_EQ(player->page().notice, "");
    EXPECT_EQ(player->page().text(),
              "Mirror cannot be played here: it needs a maze that is the same upside down.");
    EXPECT_EQ(player->selected(), "Twists");
}

TEST_F(TwistMenus, ASettingOfTwistsThatClashFallsBackToNone) {
    const ParsedSettings parsed = parse_settings("game_twists = 'warp,flip'", "test");
    EXPECT_EQ(parsed.errors.size(), 1U);
    EXPECT_EQ(parsed.settings.game.twists, TwistSet());
}

TEST_F(TwistMenus, AGameOfZenIsEndedFromThePauseCardAndRanks) {
    PlayRequest game = lane_match();
    game.header.setup.rules.twists = {TwistId::zen};
    player->start(game);
    player->play_out("Right");
    player->press("P Escape");

    restart();
    player->click("Continue");
    player->press("P");
    player->click("End game");
    EXPECT_EQ(player->page().title, "Well played");
    EXPECT_EQ(player->page().text(), "You ended the game.");
    player->settle();
    const auto games = read_scores(home.folders()).games;
    ASSERT_EQ(games.size(), 1U);
    EXPECT_TRUE(games[0].ranked());
    EXPECT_EQ(games[0].twists, TwistSet{TwistId::zen});

    player->wait(1s);
    player->click("Watch");
    EXPECT_THAT(player->page().text(), HasSubstr("Zen"));
    EXPECT_THAT(player->page().text(), testing::Not(HasSubstr("unfinished")));
}

TEST_F(TwistMenus, ZenMakesAMatchTimed) {
    open_picker("Versus");
    player->click("Zen");
    player->click("Done");
    EXPECT_EQ(player->item("Winner").value, "Highest score");
    player->click("Start");
    EXPECT_EQ(player->game().rules().step_limit, timed_round_ms / 130);
}

TEST_F(TwistMenus, OnlyAGoalForSeveralSnakesMakesARace) {
    EXPECT_EQ(version_needed(plan_in("empty", {.goal = 5}).setup.rules), 1);
    EXPECT_EQ(version_needed(plan_in("empty", {.rivals = 1}).setup.rules), 1);

    const GameHeader race = plan_in("empty", {.goal = 2, .rivals = 1, .autopilot = true});
    Game game(race.setup);
    EXPECT_EQ(hud_fields({.game = &game}).at(1).text, "0/2");
    for (Seats seats(race); game.running();) game.step(seats.next_commands(game));
    EXPECT_EQ(result_reason(game), "The first to the goal.");
}

TEST_F(TwistMenus, ApplesShrinkOnlyForTheTwistsThatNeedIt) {
    const auto side_with = [](TwistId twist) {
        return plan_in("empty", {.rules = "xsnake", .twists = {twist}}).setup.rules.food_size;
    };
    EXPECT_EQ(side_with(TwistId::keys), 1);
    EXPECT_EQ(side_with(TwistId::walls), 2);
}

TEST_F(TwistMenus, ASnakeNeverStartsInLineWithItsMirrorImage) {
    const GameChoice choice{.size = Point{17, 15}, .twists = {TwistId::mirror}};
    const Game field(plan_in("empty", choice).setup);
    EXPECT_EQ(field.maze().point(field.snake(first_snake).head), (Point{5, 4}));

    home.write("lane.maze", ".......\n.......\n...>...\n.......\n.......\n");
    const Game lane(plan_in((home.path() / "lane.maze").string(), choice).setup);
    EXPECT_EQ(lane.maze().point(lane.snake(first_snake).head), (Point{3, 0}));
}

TEST_F(TwistMenus, AnAppleThatTheMirrorImageEatsHasASplit) {
    const GameHeader header =
        plan_in("empty", {.goal = 10, .twists = {TwistId::mirror}, .autopilot = true});
    Game game(header.setup);
    Splits splits;
    for (Seats seats(header); game.running(); note_split(game, splits))
        game.step(seats.next_commands(game));
    EXPECT_EQ(splits.size(), 10U);
}

TEST_F(TwistMenus, EachNewWayToCrashHasItsReason) {
    std::set<std::string> reasons;
    using enum TwistId;
    for (const TwistId twist : {statues, keys, mines, rot, shields, mirror}) {
        const GameChoice choice{.size = Point{9, 9}, .wrap = true, .twists = {walls, twist}};
        serpiente::Setup setup = plan_in("empty", choice).setup;
        for (setup.seed = 0; setup.seed < 200; ++setup.seed) {
            Game game(setup);
            for (Hash hash = Hash().add(setup.seed); game.running() && game.steps() < 2000;)
                game.step({all_directions.at(hash.add(0).value() % 4)});
            reasons.insert(result_reason(game));
        }
    }
    EXPECT_THAT(reasons,
                testing::IsSupersetOf({"You ran into a stone.", "You ran into a statue.",
                                       "That apple was still locked up.", "You ran into a mine.",
                                       "The blast of a mine caught you.", "That apple was rotten.",
                                       "You ran into a shield.", "You ran into your mirror image.",
                                       "Your two heads met.", "Your mirror image crashed."}));
}

}  // namespace
}  // namespace serpiente
