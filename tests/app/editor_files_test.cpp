// What the editor saves, and what it keeps when nothing was saved.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/error.hpp"
#include "support/editor_fixture.hpp"
#include "support/encodings.hpp"
#include "support/full_disk.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class Saving : public EditorFixture {
protected:
    static constexpr const char* yard = R"(; By Ana
name = Yard
licence = CC0

......
; The start:
..>...
......
......
; The end
)";

    /// Opens yard.maze, and walls its top left cell.
    void change_yard() {
        home.write("yard.maze", yard);
        edit(home / "yard.maze");
        drag({{0, 0}});
    }

    std::string changed_yard = replaced(yard, "......", "#.....");
    Path mazes = home.folders().mazes();
    Path drafts = home.folders().drafts();
};

TEST_F(Saving, ANewMazeAppearsInTheGamesList) {
    edit();
    drag({{2, 2}});
    rename("Añil & co");
    player->press("Escape");
    player->click("Difficulty", Target::Part::more);
    player->click("Save");
    EXPECT_THAT(home.read(mazes / "añil-co.maze"),
                StartsWith("name = Añil & co\ndifficulty = 2\n"));

    from_menu("Leave the editor");
    player->click("Custom game");
    player->click("Maze");
    player->click("Añil & co");
    player->click("Start");
    EXPECT_TRUE(player->game().maze().tile(Point{2, 2}).is_wall());
}

TEST_F(Saving, KeepsCommentsAndUnknownKeys) {
    change_yard();
    EXPECT_THAT(body().status, HasSubstr("Not saved"));
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), changed_yard);
    EXPECT_THAT(body().status, Not(HasSubstr("Not saved")));
}

TEST_F(Saving, ToAFullDiskLeavesTheOldFileWholeAndCanBeTriedAgain) {
    change_yard();
    player->settle();
    {
        const FullDisk full(20);
        control(U's');
    }
    EXPECT_THAT(player->page().notice, StartsWith("The maze could not be saved."));
    EXPECT_EQ(home.read("yard.maze"), yard);
    EXPECT_THAT(names_in(home.path()), ElementsAre("data", "yard.maze"));
    EXPECT_THAT(names_in(drafts), SizeIs(1));
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), changed_yard);
}

TEST_F(Saving, AFileThatIsMissingOrEmptyIsBegun) {
    home.write("touched.maze", "");
    for (const std::string name : {"touched", "missing"}) {
        edit(home / (name + ".maze"));
        control(U's');
        EXPECT_EQ(find_maze(home / (name + ".maze"), {}).name(), name);
    }
}

TEST_F(Saving, AFileThatIsSomethingElseIsNotOpened) {
    home.write("letter.txt", "Dear Ana,\n");
    EXPECT_THROW(edit(home / "letter.txt"), Error);
}

TEST_F(Saving, ANameIsNeverAPathADeviceOrAnotherMazesFile) {
    home.write(mazes / "taken.maze", yard);
    for (const auto* name : {"../../up", "/a\\b:c", "..", "NUL", "Taken", "Citadel"}) {
        edit();
        rename(name);
        control(U's');
    }
    EXPECT_THAT(names_in(mazes),
                ElementsAre("a-b-c.maze", "citadel-2.maze", "maze.maze", "nul-2.maze",
                            "taken-2.maze", "taken.maze", "up.maze"));
    EXPECT_EQ(home.read(mazes / "taken.maze"), yard);
}

TEST_F(Saving, NewMazesAndCopiesGetNamesOfTheirOwn) {
    edit();
    control(U's');
    from_menu("New maze");
    EXPECT_EQ(player->page().title, "My maze (2)");
    from_menu("Open a maze");
    player->click("Sweetheart");
    control(U's');
    EXPECT_THAT(home.read(mazes / "sweetheart-2.maze"),
                StartsWith("name = Sweetheart (2)\ndifficulty = 1\n\n#"));
}

TEST_F(Saving, AnotherGamesLevelIsSavedAsACopy) {
    const std::string level = "author=Ben\nstart\n######\n#  @ #\n#    #\n######\nend\n";
    home.write("pen.NSNAKE", level);
    edit(home / "pen.NSNAKE");
    drag({{1, 2}});
    control(U's');
    EXPECT_EQ(home.read("pen.NSNAKE"), level);
    EXPECT_EQ(home.read(mazes / "pen.maze"),
              "author = Ben\nname = pen\n\n######\n#..>.#\n##...#\n######\n");
}

TEST_F(Saving, AFileChangedElsewhereIsReplacedOnlyAtTheSecondAsking) {
    change_yard();
    for (const auto* other : {"Ben's", "Eva's"}) {
        home.write("yard.maze", replaced(yard, "Yard", other));
        control(U's');
        EXPECT_THAT(player->page().notice, StartsWith("yard.maze has been changed elsewhere."));
        EXPECT_THAT(home.read("yard.maze"), HasSubstr(other));
    }
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), changed_yard);
    drag({{0, 0}}, true);
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), yard);
}

TEST_F(Saving, ACopyLeavesTheOriginalAlone) {
    change_yard();
    from_menu("Save a copy");
    drag({{1, 0}});
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), yard);
    EXPECT_EQ(home.read(mazes / "yard.maze"), replaced(yard, "......", "##...."));
}

TEST_F(Saving, AMazeThatCannotBePlayedYetCanBeOpenedAgain) {
    edit();
    drag({{7, 9}}, true);
    control(U's');
    EXPECT_THAT(player->page().notice, HasSubstr("cannot be played yet"));
    from_menu("New maze");
    from_menu("Open a maze");
    player->click("My maze");
    EXPECT_EQ(cells({7, 9}), ".");
    restart();
    edit("my-maze");
    EXPECT_EQ(cells({7, 9}), ".");
}

using Drafts = Saving;

TEST_F(Drafts, SurviveClosingAndStillKnowTheirFile) {
    change_yard();
    restart();
    EXPECT_EQ(home.read("yard.maze"), yard);
    player->click_under_more("Editor");
    control(U'z');
    EXPECT_EQ(cells({0, 0}), ".");
    control(U'y');
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), changed_yard);
    EXPECT_THAT(names_in(drafts), IsEmpty());
}

TEST_F(Drafts, SurviveACrash) {
    player.reset();
    const pid_t child = fork();
    if (child == 0) {
        restart();
        change_yard();
        player->settle();
        std::raise(SIGKILL);
    }
    int status = 0;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    ASSERT_EQ(WTERMSIG(status), SIGKILL);
    restart();
    edit(home / "data/../yard.maze");
    EXPECT_EQ(cells({0, 0}), "#");
}

TEST_F(Drafts, DoNotQuietlyReplaceWhatWasWrittenSince) {
    change_yard();
    restart();
    home.write("yard.maze", "No longer a maze");
    edit();
    EXPECT_EQ(cells({0, 0}), "#");
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), "No longer a maze");
}

TEST_F(Drafts, SeveralAreKeptAndADamagedOneHidesNone) {
    change_yard();
    from_menu("New maze");
    drag({{7, 9}}, true);
    home.write(drafts / "damaged.maze", "; draft of \n?");
    restart();
    edit("citadel");
    from_menu("Open a maze");
    player->click("Yard");
    EXPECT_EQ(cells({0, 0}, 2), "#.");
    from_menu("Open a maze");
    player->click("My maze");
    EXPECT_EQ(cells({7, 9}), ".");
}

TEST_F(Drafts, GoWhenTheChangesAreDiscardedWhichCanBeUndone) {
    edit();
    rename("Only a name");
    restart();
    edit();
    from_menu("Discard changes");
    EXPECT_THAT(names_in(drafts), IsEmpty());
    control(U'z');
    EXPECT_EQ(player->page().title, "Only a name");
    EXPECT_THAT(names_in(drafts), SizeIs(1));
}

TEST_F(Drafts, ThatCannotBeWrittenAreOwnedUpTo) {
    home.write(drafts, "");
    change_yard();
    player->settle();
    player->wait(1s);
    EXPECT_THAT(player->read_notices(), Contains(StartsWith("Unsaved work cannot be kept")));
}

TEST_F(Drafts, AreWrittenOnceTheDiskHasRoomAgain) {
    home.write("yard.maze", yard);
    edit(home / "yard.maze");
    {
        const FullDisk disk(0);
        drag({{0, 0}});
        EXPECT_THAT(names_in(drafts), IsEmpty());
    }
    restart();
    edit();
    EXPECT_EQ(cells({0, 0}), "#");
}

TEST_F(Drafts, OpenWithTheLatestThoughTheClockWasSetBack) {
    change_yard();
    restart();
    const Path first = list_folder(drafts).at(0);
    std::filesystem::last_write_time(first, std::filesystem::last_write_time(first) + 24h);
    edit("empty");
    rename("Second");
    restart();
    edit();
    EXPECT_EQ(player->page().title, "Second");
}

}  // namespace
}  // namespace serpiente
