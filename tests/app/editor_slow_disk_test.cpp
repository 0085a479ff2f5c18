// A slow disk does not stop the editor, and loses nothing that was drawn.

#include <future>

#include "app/screens/screens.hpp"
#include "store/drafts.hpp"
#include "support/editor_fixture.hpp"
#include "support/encodings.hpp"
#include "support/full_disk.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class SlowEditing : public EditorFixture {
protected:
    static constexpr const char* yard = "name = Yard\n\n......\n..>...\n......\n......\n";

    /// The file of the yard, with another top row.
    static std::string yard_with(std::string_view row) { return replaced(yard, "......", row); }

    void SetUp() override {
        home.write("yard.maze", yard);
        edit(home / "yard.maze");
    }

    /// No maze is read or written until `go_on` is kept or destroyed.
    void hold_up_disk() {
        player->settle();
        player->waits_for_reading = false;
        player->app.context().storage.maze_worker.post(
            [go = go_on.emplace().get_future().share()] { go.wait(); });
    }

    void catch_up() {
        go_on.reset();
        player->waits_for_reading = true;
        player->settle();
    }

    std::optional<std::promise<void>> go_on;
    Path drafts = home.folders().drafts();
};

TEST_F(SlowEditing, DrawingGoesOnDuringASaveAndIsKeptAsADraft) {
    hold_up_disk();
    drag({{0, 0}});
    control(U's');
    drag({{1, 0}});
    EXPECT_EQ(cells({0, 0}, 3), "##.");
    EXPECT_EQ(player->page().notice, "");
    catch_up();
    EXPECT_EQ(player->page().notice, "Saved as yard.maze.");
    EXPECT_EQ(home.read("yard.maze"), yard_with("#....."));
    EXPECT_THAT(body().status, HasSubstr("Not saved"));

    restart();
    edit();
    control(U's');
    EXPECT_EQ(home.read("yard.maze"), yard_with("##...."));
}

TEST_F(SlowEditing, UndoingDuringASaveIsUnsavedWork) {
    drag({{0, 0}});
    hold_up_disk();
    control(U's');
    control(U'z');
    catch_up();
    EXPECT_THAT(body().status, HasSubstr("Not saved"));
    EXPECT_THAT(names_in(drafts), SizeIs(1));
}

TEST_F(SlowEditing, TwoSavesOfANewMazeMakeOneFile) {
    from_menu("New maze");
    hold_up_disk();
    control(U's');
    drag({{1, 1}});
    control(U's');
    catch_up();
    EXPECT_THAT(names_in(home.folders().mazes()), SizeIs(1));
    EXPECT_THAT(home.read(home.folders().mazes() / "my-maze.maze"), HasSubstr("\n##."));
    EXPECT_THAT(body().status, Not(HasSubstr("Not saved")));
    EXPECT_THAT(names_in(drafts), IsEmpty());
}

TEST_F(SlowEditing, ASecondSaveBeforeTheWarningReplacesNothing) {
    home.write("yard.maze", yard_with(".....#"));
    hold_up_disk();
    control(U's');
    control(U's');
    catch_up();
    EXPECT_THAT(player->page().notice, StartsWith("yard.maze has been changed elsewhere."));
    EXPECT_EQ(home.read("yard.maze"), yard_with(".....#"));
}

TEST_F(SlowEditing, ASaveThatFailsAfterLeavingIsOwnedUpToAndItsDraftStays) {
    home.write(home.folders().mazes(), "");
    from_menu("New maze");
    hold_up_disk();
    drag({{1, 1}});
    control(U's');
    from_menu("Leave the editor");
    catch_up();
    EXPECT_THAT(player->page().notice, StartsWith("The maze could not be saved."));
    player->click_under_more("Editor");
    EXPECT_EQ(cells({1, 1}), "#");
}

TEST_F(SlowEditing, CancellingAWaitLeavesTheDrawingAsItWas) {
    hold_up_disk();
    drag({{0, 0}});
    for (const auto* label : {"New maze", "Open a maze", "Save a copy"}) {
        from_menu(label);
        EXPECT_EQ(player->page().text(), "Waiting for the disk…");
        player->press("Escape");
        if (player->page().title == "Editor") player->press("Escape");
    }
    catch_up();
    EXPECT_EQ(player->page().title, "Yard");
    EXPECT_EQ(cells({0, 0}), "#");
    EXPECT_THAT(names_in(drafts), SizeIs(1));
}

TEST_F(SlowEditing, TheListMovesBeforeItsPictureComes) {
    from_menu("Open a maze");
    hold_up_disk();
    player->press("Down");
    EXPECT_EQ(player->page().selected, 1);
    EXPECT_EQ(player->page().as<FormBody>()->sketch, nullptr);
    catch_up();
    EXPECT_NE(player->page().as<FormBody>()->sketch, nullptr);
}

TEST_F(SlowEditing, QuittingFinishesTheSaveAndKeepsAStrokeInProgress) {
    hold_up_disk();
    drag({{0, 0}});
    control(U's');
    player->app.point({Pointer::Phase::down, {1, 0}}, player->now);
    [[maybe_unused]] const auto release = std::async(std::launch::async, [this] {
        std::this_thread::sleep_for(100ms);
        go_on.reset();
    });
    restart();
    EXPECT_EQ(home.read("yard.maze"), yard_with("#....."));
    edit();
    EXPECT_EQ(cells({0, 0}, 3), "##.");
}

TEST_F(SlowEditing, ReopeningOnAFullDiskDoesNotReplaceWorkThatIsStillToBeWritten) {
    drag({{0, 0}});
    player->settle();
    {
        const FullDisk disk(0);
        drag({{1, 0}});
        from_menu("Leave the editor");
        player->click_under_more("Editor");
        player->settle();
    }
    restart();
    std::vector<std::string> top_rows;
    for (const Path& path : list_folder(drafts)) top_rows.push_back(Draft::read(path).maze.rows[0]);
    EXPECT_THAT(top_rows, Contains("##...."));
}

TEST_F(SlowEditing, ADraftThatFailedDoesNotMakeAnotherOutliveItsSave) {
    drag({{0, 0}});
    from_menu("New maze");
    player->settle();
    {
        const FullDisk disk(0);
        drag({{5, 5}});
        player->settle();
        open_editor(player->app.context(), (home / "yard.maze").string());
        player->app.refresh(player->now);
        player->settle();
    }
    control(U's');
    restart();
    EXPECT_EQ(home.read("yard.maze"), yard_with("#....."));
    EXPECT_THAT(list_drafts(home.folders()),
                testing::ElementsAre(testing::Field(&DraftSummary::target, Path())));
}

TEST_F(SlowEditing, DiscardingDuringASaveGoesBackToWhatThatSaves) {
    hold_up_disk();
    drag({{0, 0}});
    control(U's');
    drag({{1, 0}});
    from_menu("Discard changes");
    catch_up();
    EXPECT_EQ(cells({0, 0}, 3), "#..");
    EXPECT_THAT(names_in(drafts), IsEmpty());
}

}  // namespace
}  // namespace serpiente
