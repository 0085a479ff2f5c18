#include "app/screens/sharing/sharing.hpp"

#include "formats/backup_file.hpp"
#include "frontend/gif_work.hpp"
#include "play/playback.hpp"
#include "store/downloads.hpp"
#include "store/links.hpp"
#include "store/maze_opener.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

class Sharing : public AppFixture {
protected:
    static constexpr const char* yard = "name = Yard\n\n######\n#....#\n#..>.#\n#....#\n######\n";

    Sharing() { restart(platform()); }

    /// A desktop with a clipboard.
    Platform platform() {
        return {.login = "ana",
                .copy_text =
                    [this](const std::string& text, const Platform::Outcome& done) {
                        clipboard = text;
                        done(true);
                    },
                .pasted_text = [this] { return clipboard; },
                .prepare_gif = prepare_gif};
    }

    static Path sample(const std::string& name) {
        return SERPIENTE_SOURCE "/tests/golden/samples/" + name;
    }

    void play_a_game() {
        player->start(lane_match());
        player->play_out("Right");
    }

    void choose_under_your_files(std::string_view label) {
        player->click_under_more("Your files");
        player->click(label);
    }

    void paste(const std::string& link) {
        clipboard = link;
        choose_under_your_files("Open a link");
    }

    [[nodiscard]] std::string copied_result() const {
        return result_text(play_through(load_linked_recording(clipboard).recording));
    }

    std::string clipboard;
};

TEST_F(Sharing, AResultIsCopiedAsALink) {
    play_a_game();
    player->click("Share");
    EXPECT_THAT(clipboard, StartsWith("serpiente:#g1-"));
    EXPECT_EQ(copied_result(), "lost step=8 score=1 length=4");
    EXPECT_THAT(player->read_notices(), Contains("The link is copied. Paste it to a friend."));
    EXPECT_EQ(player->selected(), "Share");
}

TEST_F(Sharing, TheSiteInTheSettingsBeginsTheLink) {
    home.write(settings_file, "site = 'https://example.org/snake/'\n");
    restart(platform());
    play_a_game();
    player->click("Share");
    EXPECT_THAT(clipboard, StartsWith("https://example.org/snake/#g1-"));
}

TEST_F(Sharing, AShareSheetTakesThePlaceOfTheClipboard) {
    std::string offered;
    Platform phone = platform();
    phone.site = "https://example.org/";
    phone.share = [&](const std::string&, const std::string& link, const Platform::Outcome& done) {
        offered = link;
        done(true);
    };
    restart(phone);
    play_a_game();
    player->click("Share");
    EXPECT_THAT(offered, StartsWith("https://example.org/#g1-"));
    EXPECT_EQ(clipboard, "");
}

TEST_F(Sharing, AStoredGameAndAStoredMazeAreShared) {
    home.write(home.folders().games() / "a.replay", home.read(sample("classic.replay")));
    home.write(home.folders().mazes() / "yard.maze", yard);
    restart(platform());
    player->click("Records");
    player->click("All games");
    player->press("Enter");
    player->click("Share");
    EXPECT_EQ(copied_result(), "lost step=880 score=444 length=71");

    restart(platform());
    player->click("Records");
    player->press("Left");
    player->click("Yard");
    player->click("Share");
    EXPECT_EQ(linked_maze(clipboard), yard);
}

TEST_F(Sharing, TheEditorSharesWorkThatIsNotSaved) {
    player->click_under_more("Editor");
    player->press("Escape");
    player->click("Difficulty", Target::Part::more);
    player->click("Share");
    EXPECT_THAT(linked_maze(clipboard), StartsWith("name = My maze\ndifficulty = 2\n"));
}

TEST_F(Sharing, AFriendWatchesALinkedGameOrRacesIt) {
    paste(home.read(sample("links/twists.link")));
    EXPECT_THAT(player->labels(), ElementsAre("Watch", "Race its ghost"));
    EXPECT_EQ(player->page().as<FormBody>()->caption, "Аня · 25 eaten in 1:52.06");
    player->click("Watch");
    EXPECT_TRUE(player->page().is<ReplayBody>());
    player->press("Escape");
    player->click("Race its ghost");
    EXPECT_NE(player->app.scene().ghosts[0], nullptr);
    EXPECT_THAT(recordings_in(home.folders().games()), IsEmpty());
}

TEST_F(Sharing, AGameOfSeveralSnakesCanOnlyBeWatched) {
    paste(home.read(sample("links/six-snakes.link")));
    EXPECT_THAT(player->labels(), ElementsAre("Watch"));
}

TEST_F(Sharing, AFriendPlaysALinkedMazeAndKeepsItOnce) {
    paste(maze_link(parse_maze_text(yard, ""), ""));
    player->click("Play");
    EXPECT_EQ(player->game().maze().size(), (Point{6, 5}));
    EXPECT_THAT(list_folder(home.folders().mazes()), IsEmpty());

    player->press("Escape Escape");
    player->click("Keep it");
    player->click("Keep it");
    EXPECT_THAT(list_folder(home.folders().mazes()), SizeIs(1));
    EXPECT_EQ(home.read(home.folders().mazes() / "yard.maze"), yard);
}

TEST_F(Sharing, AMazeWithNoStartCanBeKeptOrEditedButNotPlayed) {
    const std::string link =
        maze_link(parse_maze_text("name = ../../Bare\n....\n....\n....\n....\n", ""), "");
    paste(link);
    EXPECT_THAT(player->labels(), ElementsAre("Keep it"));
    player->click("Keep it");
    EXPECT_THAT(list_folder(home.folders().mazes()),
                ElementsAre(home.folders().mazes() / "bare.maze"));
    EXPECT_THAT(MazeOpener{home.folders()}.open(link).saved.rows, SizeIs(4));
}

TEST_F(Sharing, ALinkThatWasCutShortIsExplained) {
    paste(home.read(sample("links/classic.link")).substr(0, 100));
    EXPECT_EQ(player->page().notice,
              "That link cannot be opened.\nthe link was cut short; copy the whole of it");
    EXPECT_EQ(player->page().title, "Your files");
}

TEST_F(Sharing, TheViewerOffersTheTenSecondsUpToTheStepShown) {
    player->drop(sample("classic.replay"));
    player->press("R");
    EXPECT_EQ(player->item("Save a GIF").value, "0:00–0:10");
    player->press("Escape End R");
    EXPECT_EQ(player->item("Save a GIF").value, "1:44–1:54");
    player->click("Share a link");
    EXPECT_EQ(copied_result(), "lost step=880 score=444 length=71");
}

TEST_F(Sharing, AGifIsMadeInSlicesAndThePlayerIsToldWhereItIs) {
    play_a_game();
    player->click("Watch");
    player->press("PadStart");
    player->click("Save a GIF");
    std::set<std::string> shown;
    while (player->page().text().starts_with("Making")) {
        shown.insert(player->page().text());
        player->app.advance(player->now);
    }
    player->settle();
    EXPECT_GE(shown.size(), 3U);
    const std::vector<Path> gifs = list_downloads(home.folders(), ".gif");
    ASSERT_THAT(gifs, SizeIs(1));
    EXPECT_THAT(home.read(gifs.front()), StartsWith("GIF89a"));
    EXPECT_THAT(player->read_notices(), Contains("Saved as " + gifs.front().string() + '.'));
}

TEST_F(Sharing, AGifThatIsCancelledLeavesNoFile) {
    player->drop(sample("classic.replay"));
    player->press("R Down Enter Escape");
    player->settle();
    EXPECT_EQ(player->page().title, "Share");
    EXPECT_THAT(list_downloads(home.folders(), ".gif"), IsEmpty());
}

TEST_F(Sharing, ADroppedBackupBringsGamesAndSettingsWithNoRestart) {
    home.write(home.folders().games() / "a.replay",
               home.read(sample("campaign/happy-face.replay")));
    home.write(settings_file, "theme = 'night'\n");
    restart(platform());
    choose_under_your_files("Back up");
    player->settle();

    const Sandbox other_home;
    Driver other(other_home.folders());
    other.drop(list_downloads(home.folders(), ".backup").at(0));
    other.settle();
    EXPECT_THAT(other.read_notices(), Contains("Restored. New games: 1. New mazes: 0."));
    EXPECT_EQ(other.settings().theme, "night");
    EXPECT_THAT(other.item("Campaign").detail, StartsWith("Stars: 3 "));
}

TEST_F(Sharing, ADroppedBackupIsKnownByItsBytes) {
    home.write("odd.maze", home.read(sample("version-1.backup")));
    player->drop(home / "odd.maze");
    player->settle();
    EXPECT_THAT(player->read_notices(), Contains("Restored. New games: 3. New mazes: 1."));
    EXPECT_THAT(home.read(settings_file), testing::HasSubstr("volume = 30"));

    home.write("game.backup", home.read(sample("classic.replay")));
    player->drop(home / "game.backup");
    EXPECT_TRUE(player->page().is<ReplayBody>());
}

TEST_F(Sharing, RestoringOnlySettingsCountsNoGamesAndSaysIfTheyCannotBeSaved) {
    BackupWriter writer;
    writer.add({BackupEntry::Kind::settings, "settings.toml", "volume = 30\n"});
    home.write("a.backup", std::move(writer).finish());
    home.write(settings_file, "#" + std::string(600, '\n') + "#");
    player->drop(home / "a.backup");
    player->settle();
    EXPECT_THAT(player->read_notices(),
                ElementsAre("Restored.", "Settings cannot be saved, so they last until you quit."));
    EXPECT_EQ(player->settings().volume, 30);
}

TEST_F(Sharing, RestoreOffersTheBackupsInTheDownloads) {
    choose_under_your_files("Restore");
    EXPECT_EQ(player->page().notice, "There is no backup in your downloads.");

    player->utc = "2027-01-02T03:04:05Z";
    player->click("Back up");
    player->click("Back up");
    player->click("Restore");
    EXPECT_THAT(player->labels(), SizeIs(2));
    player->click("serpiente-2027-01-02-030405-2");
    EXPECT_EQ(player->page().notice, "You already have all that is in this backup.");
}

TEST(Downloads, TheyGoInTheFolderThatTheDesktopNamesOrElseInTheHome) {
    const Sandbox home;
    const Folders folders{.config = home.path() / ".config/serpiente", .home = home.path()};
    EXPECT_EQ(downloads_folder(folders), home.path());
    make_folder(home.path() / "Downloads");
    EXPECT_THAT(downloads_folder(folders).string(), EndsWith("/Downloads"));
    make_folder(home.path() / "Descargas");
    home.write(".config/user-dirs.dirs", "# A note\nXDG_DOWNLOAD_DIR=\"$HOME/Descargas\"\n");
    EXPECT_THAT(downloads_folder(folders).string(), EndsWith("/Descargas"));
}

}  // namespace
}  // namespace serpiente
