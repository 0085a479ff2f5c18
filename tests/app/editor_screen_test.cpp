// The editor as it is worked. A new maze is 26×18, with the cursor at 13, 9 and a start at 7, 9.

#include "support/editor_fixture.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Editing : public EditorFixture {
protected:
    void SetUp() override { player->click_under_more("Editor"); }
};

TEST_F(Editing, AKeyDrawsWhileItIsHeldAndDeleteRubsOut) {
    player->hold("Enter");
    player->press("Right");
    player->repeat("Enter");
    player->press("Right");
    player->release("Enter");
    player->press("Right");
    EXPECT_EQ(cells({12, 9}, 5), ".###.");
    player->press("Left Left Backspace");
    EXPECT_EQ(cells({12, 9}, 5), ".#.#.");
}

TEST_F(Editing, ALineTakesTwoPressesAndEscapeCancelsIt) {
    player->press("2 Enter Right Right Enter Right Right Enter Right");
    EXPECT_EQ(cells({13, 9}, 7), "###.##.");
    player->press("Escape");
    EXPECT_EQ(cells({13, 9}, 7), "###....");
    EXPECT_TRUE(player->page().as<EditorBody>());
}

TEST_F(Editing, TheCursorStaysOnTheGrid) {
    for (int i = 0; i < 30; ++i) player->press("Right Up");
    EXPECT_EQ(body().cursor, (Point{25, 0}));
    player->press("Escape");
    player->click("Width", Target::Part::less);
    player->press("Escape");
    EXPECT_EQ(body().cursor, (Point{24, 0}));
}

TEST_F(Editing, TheMouseDrawsAndItsOtherButtonRubsOut) {
    player->click("Mirror: off");
    drag({{2, 2}, {4, 2}});
    drag({{3, 2}}, true);
    EXPECT_EQ(cells({0, 2}, 26), "#.#.#................#.#.#");
}

TEST_F(Editing, ADragMayBeginBesideTheGrid) {
    drag({{-2, 9}, {-2, 3}, {2, 3}});
    EXPECT_EQ(cells({0, 3}, 4), "###.");
    EXPECT_EQ(cells({0, 4}, 4), "#...");

    player->click("Rectangle");
    drag({{30, -3}, {23, 2}});
    EXPECT_EQ(cells({22, 1}, 4), ".#.#");
    EXPECT_EQ(cells({22, 2}, 4), ".###");
}

TEST_F(Editing, APressOnAButtonOrBesideTheGridDrawsNothingLater) {
    const TileGrid before = body().sketch->tiles;
    drag({{-2, 3}});
    player->app.point({Pointer::Phase::move, {3, 3}}, player->now);
    player->app.point({Pointer::Phase::down, {-5, 3}}, player->now);
    player->click("Line");
    player->app.point({Pointer::Phase::up, {3, 3}}, player->now);
    EXPECT_EQ(body().sketch->tiles, before);
}

TEST_F(Editing, ShortcutsUndoAndRedoInTheMenuToo) {
    drag({{2, 2}});
    control(U'z');
    EXPECT_EQ(cells({2, 2}), ".");
    control(U'Z');
    EXPECT_EQ(cells({2, 2}), "#");
    player->press("Escape");
    control(U'z');
    EXPECT_EQ(cells({2, 2}), ".");
    control(U'y');
    EXPECT_EQ(cells({2, 2}), "#");
}

TEST_F(Editing, AGamepadDrawsAndFindsUndoInTheMenu) {
    player->press("PadA PadB");
    EXPECT_EQ(cells({13, 9}), "#");
    player->click("Undo");
    EXPECT_EQ(cells({13, 9}), ".");
}

TEST_F(Editing, AFindingIsPinnedToItsCellUntilItIsMended) {
    drag({{8, 9}});
    EXPECT_THAT(body().remarks, ElementsAre(Remark{Point{7, 9}, "This start faces a dead end."}));
    control(U'z');
    EXPECT_THAT(body().remarks, IsEmpty());
}

TEST_F(Editing, OneKeyPlaysTheMazeAndComesBackWithAllAsItWas) {
    drag({{20, 9}});
    const Page before = player->page();
    player->press("Tab");
    EXPECT_EQ(player->game().maze().rows(), before.as<EditorBody>()->sketch->tiles.rows());
    player->press("Right");
    player->wait(2 * step);
    player->press("Tab");
    EXPECT_EQ(player->page(), before);
    control(U'z');
    EXPECT_EQ(cells({20, 9}), ".");

    restart();
    EXPECT_THAT(player->labels(), Not(Contains("Continue")));
}

TEST_F(Editing, ATrialThatEndsLeadsBackToTheEditor) {
    player->press("Tab");
    player->play_out("Up");
    player->click("Editor");
    EXPECT_TRUE(player->page().as<EditorBody>());
}

TEST_F(Editing, AGridThatIsNotAMazeIsNotPlayedAndTheReasonIsGiven) {
    drag({{7, 9}}, true);
    player->press("Tab");
    EXPECT_TRUE(player->page().as<EditorBody>());
    EXPECT_THAT(player->page().notice, HasSubstr("needs a start"));
}

using Dropping = AppFixture;

TEST_F(Dropping, AnotherGamesLevelIsPlayedAndABadOneIsExplained) {
    home.write("bad.nsnake", "My level\n");
    player->app.drop_file(home / "bad.nsnake", player->now);
    EXPECT_THAT(player->page().notice, HasSubstr("bad.nsnake:1: 'My level' is not"));
    home.write("pen.nsnake", "start\n######\n#  @ #\n#    #\n######\nend\n");
    player->app.drop_file(home / "pen.nsnake", player->now);
    EXPECT_EQ(player->game().maze().rows().at(1), "#..>.#");
}

}  // namespace
}  // namespace serpiente
