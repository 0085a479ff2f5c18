#include "store/drafts.hpp"
#include "support/app_fixture.hpp"
#include "support/encodings.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr const char* yard =
    "; Mine.\nname = Yard\nauthor = "
    "Ana\n\n########\n#......#\n#...>..#\n#......#\n#......#\n########\n";

class Records : public AppFixture {
protected:
    void play(PlayRequest match = lane_match()) {
        player->start(std::move(match));
        player->play_out("Right");
        player->press("Escape");
    }

    void store_sample(const std::string& name) {
        home.write(home.folders().games() / name,
                   home.read(SERPIENTE_SOURCE "/tests/golden/samples/" + name));
    }

    /// The panel beside the list, as its figures and then its bars.
    std::vector<std::string> panel() {
        const auto& shown = std::get<StatisticsPanel>(player->page().as<RecordsBody>()->panel);
        std::vector<std::string> texts;
        texts.reserve(shown.figures.size() + shown.chart.size());
        for (const Fact& fact : shown.figures) texts.push_back(fact.text + ' ' + fact.heading);
        for (const auto& bar : shown.chart) texts.push_back(bar.text + (bar.best ? "!" : ""));
        return texts;
    }

    void type_name(const std::string& name) {
        player->click("Name");
        player->app.type(name, player->now);
        player->press("Enter");
        player->settle();
    }

    void open_maze(std::string_view name) {
        player->click("Records");
        player->press("Left");
        player->click(name);
    }

    [[nodiscard]] Path maze_file() const { return home.folders().mazes() / "yard.maze"; }
};

TEST_F(Records, AddUpAllGamesAndChartEachKindApart) {
    player->utc = "3000-01-01T12:00:00Z";
    play();
    store_sample("classic.replay");
    player->click("Records");
    EXPECT_THAT(panel(), ElementsAre("Games 2", "Apples eaten 55", "Longest snake 71",
                                     "Time played 1:55", "54!", "1"));
    player->press("Down");
    EXPECT_EQ(player->selected(), "Pure · Lane");
    EXPECT_THAT(panel(), ElementsAre("Games 1", "Apples eaten 1", "Longest snake 4",
                                     "Time played 0:01", "1!"));
    player->press("Down");
    EXPECT_EQ(panel().back(), "444!");
}

TEST_F(Records, KindsThatDifferOnlyInWhatNoLabelShowsAreNumbered) {
    player->utc = "2027-01-01T12:00:00Z";
    play();
    player->utc = "2027-01-02T12:00:00Z";
    PlayRequest feast = lane_match();
    feast.header.setup.rules.points = 7;
    play(feast);
    player->click("Records");
    EXPECT_THAT(player->labels(), ElementsAre("", "All games", "Pure · Lane (2)", "Pure · Lane"));
    EXPECT_EQ(player->item("Pure · Lane (2)").value, "7");
}

TEST_F(Records, ArrowsAndClicksGoRoundTheTabs) {
    player->click("Records");
    std::vector<std::string> seen;
    for (const char* key : {"Right", "Right", "Right", "Left"}) {
        player->press(key);
        seen.push_back(player->item("").value);
    }
    player->click("", Target::Part::less);
    seen.push_back(player->item("").value);
    EXPECT_THAT(seen, ElementsAre("Achievements", "Mazes", "Games", "Mazes", "Achievements"));
    player->press("Escape");
    EXPECT_TRUE(player->page().is<TitleBody>());
}

TEST_F(Records, AFingersFirstTapShowsAKindAndItsSecondOpensIt) {
    play();
    player->app.context().keys.finger_in_use = true;
    player->click("Records");
    player->click("Pure · Lane");
    EXPECT_EQ(panel().back(), "1!");
    player->click("Pure · Lane");
    EXPECT_EQ(player->page().title, "High scores");
}

TEST_F(Records, ARenamedGameKeepsItsScoreAndEveryOtherByte) {
    play();
    const std::string before = home.read(finished_file());
    player->open_latest_scores();
    player->press("Enter");
    type_name("first");
    type_name("begin = ñ\x1b");
    EXPECT_EQ(player->item("Name").value, "begin = ñ?");

    restart();
    player->open_latest_scores();
    EXPECT_THAT(player->page().items.at(0).cells, testing::IsSupersetOf({"begin = ñ?", "1", "4"}));
    EXPECT_EQ(home.run("serpiente verify '" + finished_file().string() + "'").status, 0);
    EXPECT_THAT(home.run("serpiente scores --json").out,
                HasSubstr(R"("title": "begin = \u00f1?")"));

    player->press("Enter");
    type_name(" ");
    EXPECT_EQ(home.read(finished_file()), before);
}

TEST_F(Records, ARaceAgainstANamedGameHasNoName) {
    play();
    rename_game(finished_file(), "mine");
    player->open_latest_scores();
    player->press("Tab");
    player->play_out("Right");
    std::vector<std::string> titles;
    for (const GameSummary& game : read_scores(home.folders()).games) titles.push_back(game.title);
    EXPECT_THAT(titles, testing::UnorderedElementsAre("mine", ""));
}

TEST_F(Records, AGameIsDeletedOnlyAfterAQuestion) {
    play();
    store_sample("classic.replay");
    player->open_latest_scores();
    player->press("Enter");
    player->click("Delete");
    EXPECT_THAT(player->item("Cancel").note, testing::StartsWith("Pure\nScore 1 after 0:01 · "));
    player->press("Enter");
    EXPECT_THAT(recordings_in(home.folders().games()), SizeIs(2));

    player->click("Delete");
    player->click("Delete");
    player->settle();
    EXPECT_THAT(recordings_in(home.folders().games()), SizeIs(1));
    EXPECT_EQ(player->page().title, "Records") << "its table is empty now";
    EXPECT_THAT(player->labels(), SizeIs(3));
}

TEST_F(Records, AGameThatHasGoneCannotBeRenamedAndDoesNotComeBack) {
    play();
    player->open_latest_scores();
    player->press("Enter");
    std::filesystem::remove(finished_file());
    type_name("mine");
    EXPECT_THAT(player->page().notice, testing::StartsWith("It cannot be renamed."));
    EXPECT_EQ(player->item("Name").value, "–");
    EXPECT_THAT(recordings_in(home.folders().games()), IsEmpty());
}

TEST_F(Records, MazesOfOneNameAreToldApartByTheirFiles) {
    home.write(maze_file(), yard);
    home.write(home.folders().mazes() / "copy.maze", yard);
    player->click("Records");
    player->press("Left");
    std::vector<std::string> details;
    for (const MenuItem& item : player->page().items) {
        if (item.label == "Yard") details.push_back(item.detail);
    }
    EXPECT_THAT(details, testing::UnorderedElementsAre("yard.maze", "copy.maze"));
}

TEST_F(Records, ARenamedMazeKeepsTheRestOfItsFileAndTakesNoOthersName) {
    home.write(maze_file(), yard);
    open_maze("Yard");
    type_name("Twin Gates");
    EXPECT_EQ(player->item("Name").value, "Twin Gates (2)");
    EXPECT_EQ(home.read(maze_file()), replaced(yard, "Yard", "Twin Gates (2)"));
    player->press("Escape");
    EXPECT_EQ(player->selected(), "Twin Gates (2)");
}

TEST_F(Records, AMazesDraftIsRenamedAndDeletedWithIt) {
    home.write(maze_file(), yard);
    Draft draft = Draft::begin(home.folders(), canonical_path(maze_file()));
    draft.maze = parse_maze_text(replaced(yard, "#......#", "#.#....#"), "draft");
    draft.write_or_remove(home.folders());

    open_maze("Yard");
    type_name("Court");
    draft = Draft::read(draft.file);
    EXPECT_EQ(draft.maze.value("name"), "Court");
    EXPECT_EQ(draft.maze.rows.at(1), "#.#....#");
    EXPECT_EQ(draft.target_hash, Draft::begin(home.folders(), maze_file()).target_hash);

    player->click("Delete");
    player->click("Delete");
    player->settle();
    EXPECT_THAT(list_drafts(home.folders()), IsEmpty());
}

TEST_F(Records, DeletingTheChosenMazeChoosesTheEmptyField) {
    home.write(maze_file(), yard);
    restart_with_settings("game_maze = 'yard'");
    open_maze("Yard");
    player->click("Delete");
    EXPECT_EQ(player->page().as<FormBody>()->sketch->tiles.size(), (Point{8, 6}));
    player->click("Delete");
    player->settle();
    EXPECT_FALSE(path_exists(maze_file()));
    EXPECT_THAT(player->labels(), ElementsAre("", "Editor"));
    restart();
    EXPECT_THAT(player->read_notices(), IsEmpty());
    EXPECT_EQ(player->settings().game.maze, "empty");
}

}  // namespace
}  // namespace serpiente
