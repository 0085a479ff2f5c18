// The screens that list mazes: Custom game, all mazes, the lobby, and the editor's Open.

#include "support/editor_fixture.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;

class MazeLists : public EditorFixture {
protected:
    void open_list() {
        player->app.open(new_game_screen(player->app.context(), list_mazes(home.folders())),
                         player->now);
        player->press("Down Down Enter");
    }

    const Path pen = home.folders().mazes() / "pen.maze.txt";
    const std::string grid = "#######\n#..>..#\n#.....#\n#.....#\n#######\n";
};

TEST_F(MazeLists, TheEmptyFieldIsTheSameSizeOnEveryScreen) {
    open_list();
    EXPECT_THAT(player->item("Empty field").note, HasSubstr("24 × 16"));
    edit();
    EXPECT_THAT(body().status, HasSubstr("24 × 16"));
    player->press("Escape");
    EXPECT_EQ(player->item("Width").value, "24");
    EXPECT_EQ(player->item("Height").value, "16");
}

TEST_F(MazeLists, AMazeIsReadWhenItIsShown) {
    home.write(pen, grid);
    open_list();
    home.write(pen, "#######\n" + grid);
    player->press("End");
    EXPECT_EQ(player->selected(), "pen");
    EXPECT_EQ(player->game().maze().height(), 6);
}

TEST_F(MazeLists, OneThatGoesAfterItWasListedIsOwnedUpTo) {
    home.write(pen, grid);
    open_list();
    std::filesystem::remove(pen);
    player->press("End");
    EXPECT_EQ(player->page().text(), "This game cannot be played in this maze.");

    home.write(pen, grid);
    home.write(home.folders().mazes() / "a.maze", grid);
    edit();
    from_menu("Open a maze");
    home.write(pen, "?");
    player->press("Down");
    EXPECT_EQ(player->page().text(), "That file cannot be opened.");
}

TEST_F(MazeLists, AFileFromNotepadIsEditedInPlaceOrDroppedToBePlayed) {
    home.write(pen, grid);
    edit("pen");
    drag({{1, 2}});
    control(U's');
    EXPECT_THAT(home.read(pen), HasSubstr("##....#"));

    player->app.drop_file(pen, player->now);
    EXPECT_EQ(player->game().maze().size(), (Point{7, 5}));
}

}  // namespace
}  // namespace serpiente
