// A slow disk, or a recording that is slow to verify, holds up no screen, no other game and no
// quitting.

#include <future>

#include "store/themes.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class SlowFiles : public AppFixture {
protected:
    void store_game(const Path& path, int steps) const {
        home.write(
            path, format_header(endless_match().header) + "turns " + std::to_string(steps) + ".\n");
    }

    Storage& storage() { return player->app.context().storage; }

    /// The worker does nothing until the promise is kept or destroyed.
    std::promise<void> hold_up(Worker& worker) {
        std::promise<void> go_on;
        player->waits_for_reading = false;
        worker.post([go = go_on.get_future().share()] { go.wait(); });
        return go_on;
    }

    void catch_up(std::promise<void>& go_on) {
        go_on.set_value();
        storage().reader.finish();
        storage().maze_worker.finish();
        player->wait(100ms);
    }

    void store_maze() const {
        home.write(home.folders().mazes() / "pen.maze",
                   "#######\n#..>..#\n#.....#\n#.....#\n#######\n");
    }
};

TEST_F(SlowFiles, TheTitleOpensWithoutContinueAndGainsIt) {
    store_game(home.folders().unfinished() / "a.replay", 5);
    auto go_on = hold_up(storage().reader);
    player->click("Your snake");
    player->press("Escape");
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
    catch_up(go_on);
    EXPECT_THAT(player->labels(), Contains("Continue"));
    EXPECT_EQ(player->labels().at(player->page().selected), "Your snake");
}

TEST_F(SlowFiles, DeletingOneCannotBeCancelledOnceItIsAskedFor) {
    home.write(home.folders().mazes() / "a.maze", "######\n#....#\n#..>.#\n#....#\n######\n");
    player->click("Records");
    player->press("Left");
    player->click("a");
    player->click("Delete");
    auto go_on = hold_up(storage().maze_worker);
    player->press("Down Enter Escape");
    EXPECT_EQ(player->page().title, "One moment");
    catch_up(go_on);
    EXPECT_EQ(player->page().title, "Records");
}

TEST_F(SlowFiles, OpeningOneCanBeCancelledOrWaitedFor) {
    store_game("a.replay", 5);
    auto go_on = hold_up(storage().reader);
    player->drop(home / "a.replay");
    EXPECT_EQ(player->page().text(), "Waiting for the disk…");
    player->press("Escape");
    EXPECT_TRUE(player->page().as<TitleBody>());
    player->drop(home / "a.replay");
    catch_up(go_on);
    EXPECT_EQ(player->app.scene().total_steps, 5);
}

TEST_F(SlowFiles, AMenuOfMazesCanBeCancelledOrWaitedFor) {
    auto go_on = hold_up(storage().maze_worker);
    player->click("Versus");
    EXPECT_EQ(player->page().text(), "Waiting for the disk…");
    player->press("Escape");
    EXPECT_EQ(player->selected(), "Versus");
    player->click("Custom game");
    catch_up(go_on);
    EXPECT_EQ(player->item("Maze").value, "Empty field");
}

TEST_F(SlowFiles, ChoicesChangeAtOnceAndThePreviewFollows) {
    store_maze();
    player->click("Custom game");
    auto go_on = hold_up(storage().maze_worker);
    player->click("Maze", Target::Part::less);
    EXPECT_EQ(player->item("Maze").value, "pen");
    EXPECT_EQ(player->page().text(), "");
    EXPECT_EQ(player->game().maze().floor_size(), (Point{24, 16}));
    catch_up(go_on);
    EXPECT_EQ(player->game().maze().floor_size(), (Point{5, 3}));
}

TEST_F(SlowFiles, TheLobbysPreviewHasANameForEachOfItsSnakes) {
    player->click("Versus");
    auto go_on = hold_up(storage().maze_worker);
    player->click("Free seat");
    EXPECT_THAT(player->game().snakes(), SizeIs(4));
    EXPECT_THAT(player->app.scene().names, SizeIs(4));
    catch_up(go_on);
    EXPECT_THAT(player->game().snakes(), SizeIs(5));
    EXPECT_THAT(player->app.scene().names, SizeIs(5));
}

TEST_F(SlowFiles, PlayWaitsForTheDiskOnlyIfItsMazeIsAFile) {
    store_maze();
    auto go_on = hold_up(storage().maze_worker);
    player->click("Play");
    EXPECT_EQ(player->page().text(), "Steer to start");
    player->press("Escape Escape");
    player->app.context().preferences.change([](Settings& s) { s.game.maze = "pen"; });
    player->click("Play");
    EXPECT_EQ(player->page().text(), "Waiting for the disk…");
    catch_up(go_on);
    EXPECT_EQ(player->game().maze().floor_size(), (Point{5, 3}));
}

TEST_F(SlowFiles, SettingsOpenWithTheBuiltInThemesAndGainTheRest) {
    export_theme(home.folders().themes() / "mine");
    auto go_on = hold_up(storage().reader);
    player->click("Settings");
    player->press("Right Left");
    EXPECT_EQ(player->item("Theme").value, "Garden");
    catch_up(go_on);
    player->press("Left");
    EXPECT_EQ(player->settings().theme, "mine");
    EXPECT_EQ(player->item("Theme").value, theme_title("mine", home.folders()));
}

TEST_F(SlowFiles, TheQuickGamesAreListedWhileASlowOneIsStillBeingVerified) {
    store_game(home.folders().games() / "a.replay", 5);
    store_game(home.folders().games() / "b.replay", max_recorded_steps);
    store_game(home.folders().games() / "c.replay", 5);
    GameScan scan(home.folders(), GameScan::Scope::all);
    scan.start();
    std::optional<ScannedGames> scores;
    while (!scores) scores = scan.advance();
    EXPECT_THAT(scores->games, SizeIs(2));
    EXPECT_FALSE(scan.done());
}

TEST_F(SlowFiles, AFailedCheckIsNotRepeatedUntilTheFileChanges) {
    const Path path = home.folders().games() / "a.replay";
    home.write(path, format_header(endless_match().header) + "turns 5.\ncheck 5 00000000\n");
    const auto lines_in_index = [&] {
        return std::ranges::count(home.read(home.folders().index()), '\n');
    };
    for (int run = 0; run < 3; ++run) {
        EXPECT_THAT(read_scores(home.folders()).problems,
                    ElementsAre(HasSubstr("checksum differs")));
        EXPECT_EQ(lines_in_index(), 1) << "each verification adds a line";
    }
    store_game(path, 5);
    EXPECT_THAT(read_scores(home.folders()).games, SizeIs(1));
}

TEST(Task, OneThatNeverEndsHoldsUpNoOtherAndStopsWhenDestroyed) {
    Worker worker;
    {
        const Task<int> endless(worker, 0ms, [] { return Task<int>::Progress{}; });
        const Task<int> quick(worker, 1h, [slices = 0]() mutable {
            if (++slices < 3) return Task<int>::Progress{};
            return Task<int>::Progress{std::make_shared<int>(slices), true};
        });
        EXPECT_EQ(*quick.poll().result, 3);
        EXPECT_FALSE(endless.poll().done);
    }
    EXPECT_TRUE(worker.finish(1min));
}

}  // namespace
}  // namespace serpiente
