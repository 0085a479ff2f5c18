#include "store/backup.hpp"

#include <gmock/gmock.h>

#include <ctime>
#include <map>
#include <random>

#include "store/backup_files.hpp"
#include "store/drafts.hpp"
#include "store/game_scan.hpp"
#include "store/themes.hpp"
#include "support/errors.hpp"
#include "support/full_disk.hpp"
#include "support/sample_recording.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

/// One player's folders.
class BackupHome : public TempFolder {
public:
    [[nodiscard]] std::string back_up() const { return make_backup(folders).bytes; }

    // NOLINTNEXTLINE(modernize-use-nodiscard): most tests look at the files instead.
    Restored restore(std::string_view bytes) const {
        Restored restored = restore_backup(folders, bytes, "b");
        if (restored.settings) restore_settings(folders, *restored.settings);
        return restored;
    }

    [[nodiscard]] Settings settings() const {
        return parse_settings(read(folders.settings()), "").settings;
    }

    /// The bytes of every file, by its path from here.
    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& file : std::filesystem::recursive_directory_iterator(path())) {
            if (file.is_regular_file()) all[file.path().lexically_relative(path())] = read(file);
        }
        return all;
    }

    const Folders folders{path() / "config", path() / "data"};
};

class Backups : public testing::Test {
protected:
    using Kind = BackupEntry::Kind;
    using Files = std::map<std::string, std::string>;

    static std::string backup_of(std::initializer_list<BackupEntry> entries) {
        BackupWriter writer;
        for (const BackupEntry& entry : entries) writer.add(entry);
        return std::move(writer).finish();
    }

    const std::string released =
        read_file(SERPIENTE_SOURCE "/tests/golden/samples/version-1.backup", max_backup_bytes);
    const std::string game = sample_recording::whole();
    const std::string begun = std::string(sample_recording::header) + "turns U\n";
    const std::string yard = "######\n#..>.#\n#....#\n######\n";
    const std::string pond = "######\n#..>.#\n#.##.#\n######\n";
    BackupHome here;
    BackupHome there;
};

TEST_F(Backups, TheFirstVersionStillRestores) {
    const Restored restored = here.restore(released);
    EXPECT_EQ(restored.added, (BackupCounts{.games = 3, .mazes = 1, .drafts = 1, .themes = 1}));

    EXPECT_EQ(read_scores(here.folders).games.size(), 3U);
    EXPECT_TRUE(path_exists(here.folders.unfinished() / "unfinished.ghost"));
    EXPECT_EQ(find_maze("patio", here.folders).file.value("name"), "Patio");
    EXPECT_EQ(list_drafts(here.folders).at(0).name, "pond");
    EXPECT_EQ(read_user_theme("mine", here.folders).sheet->bytes.size(), 1606U);
    EXPECT_EQ(here.settings().name, "Ana");
}

TEST_F(Backups, EverythingReachesAnotherDevice) {
    here.restore(released);
    const Backup backup = make_backup(here.folders);
    EXPECT_THAT(backup.problems, testing::IsEmpty());
    EXPECT_EQ(there.restore(backup.bytes).added, backup.counts);
    for (const auto& [name, bytes] : here.files()) {
        if (name.starts_with("data/drafts")) continue;  // Each draft gets a new name.
        EXPECT_EQ(there.read(name), bytes) << name;
    }
}

TEST_F(Backups, RestoringTwiceChangesNothing) {
    const BackupCounts all = here.restore(released).added;
    const Files before = here.files();
    for (const std::string& bytes : {released, here.back_up()}) {
        const Restored again = here.restore(bytes);
        EXPECT_EQ(again.added.total(), 0);
        EXPECT_EQ(again.already_here, all);
        EXPECT_EQ(here.files(), before);
    }
}

TEST_F(Backups, ARenamedGameIsNotDoubled) {
    here.write("data/games/other.replay", with_title(game, "My best"));
    EXPECT_EQ(here.restore(backup_of({{Kind::game, "a.replay", game}})).already_here.games, 1);
    EXPECT_EQ(here.files().size(), 1U);
}

TEST_F(Backups, DifferentThingsOfOneNameAreKeptSideBySide) {
    const std::string later = replaced(game, "2026", "2027");
    here.write("data/games/a.replay", game);
    here.write("data/mazes/yard.maze", yard);
    here.write("data/themes/t/theme.toml", "mine");
    here.restore(backup_of({{Kind::game, "a.replay", later},
                            {Kind::maze, "yard.maze", pond},
                            {Kind::theme, "t/theme.toml", "theirs"}}));
    EXPECT_EQ(here.files(), (Files{{"data/games/a.replay", game},
                                   {"data/games/a-2.replay", later},
                                   {"data/mazes/yard.maze", yard},
                                   {"data/mazes/yard-2.maze", pond},
                                   {"data/themes/t/theme.toml", "mine"},
                                   {"data/themes/t-2/theme.toml", "theirs"}}));
}

TEST_F(Backups, AGameThatHasSinceGoneOnDoesNotComeBack) {
    here.write("data/games/a.replay", game);
    here.restore(backup_of({{Kind::unfinished, "a.replay", begun}}));
    EXPECT_EQ(here.files(), (Files{{"data/games/a.replay", game}}));
}

TEST_F(Backups, AGameThatWentOnElsewhereTakesThePlaceOfItsBeginning) {
    here.write("data/games/unfinished/a.replay", begun);
    here.restore(backup_of({{Kind::game, "a.replay", game}}));
    EXPECT_EQ(here.files(), (Files{{"data/games/a.replay", game}}));
}

TEST_F(Backups, AGameDoesNotGiveWayToOneThatDoesNotVerify) {
    here.write("data/games/unfinished/a.replay", begun);
    here.restore(backup_of({{Kind::game, "a.replay", replaced(game, "score=1", "score=9")}}));
    EXPECT_EQ(here.read("data/games/unfinished/a.replay"), begun);
}

TEST_F(Backups, AGameIsNotSkippedForOneThatDoesNotVerify) {
    here.write("data/games/a.replay", replaced(game, "score=1", "score=9"));
    EXPECT_EQ(here.restore(backup_of({{Kind::unfinished, "a.replay", begun}})).added.games, 1);
}

TEST_F(Backups, AGameThatWasStoppedElsewhereArrivesWithItsScore) {
    const std::string stopped = replaced(begun, "begin", "stopped = 1\nbegin");
    here.write("data/games/unfinished/a.replay", begun);
    here.restore(backup_of({{Kind::game, "a.replay", stopped}}));
    EXPECT_EQ(here.files(), (Files{{"data/games/a.replay", stopped}}));

    there.write("data/games/unfinished/a.replay", begun);
    there.restore(backup_of({{Kind::unfinished, "b.replay", stopped}}));
    EXPECT_EQ(there.files(), (Files{{"data/games/unfinished/b.replay", stopped}}));
}

TEST_F(Backups, AGameThatTakesTheNameOfOneThatGaveWayStays) {
    const std::string other = replaced(begun, "2026", "2027");
    here.write("data/games/unfinished/a.replay", begun);
    here.restore(backup_of({{Kind::unfinished, "b.replay", replaced(begun, "turns U", "turns UR")},
                            {Kind::unfinished, "a.replay", other},
                            {Kind::game, "c.replay", game}}));
    EXPECT_EQ(here.files(),
              (Files{{"data/games/unfinished/a.replay", other}, {"data/games/c.replay", game}}));
}

TEST_F(Backups, WhatABackupHoldsTwiceIsAddedOnce) {
    const Restored restored = here.restore(backup_of({{Kind::game, "a", game},
                                                      {Kind::game, "b", game},
                                                      {Kind::maze, "a", yard},
                                                      {Kind::maze, "b", yard},
                                                      {Kind::draft, "a", pond},
                                                      {Kind::draft, "b", pond},
                                                      {Kind::theme, "a/theme.toml", "t"},
                                                      {Kind::theme, "b/theme.toml", "t"}}));
    EXPECT_EQ(restored.added, (BackupCounts{1, 1, 1, 1}));
    EXPECT_EQ(here.files().size(), 4U);
}

TEST_F(Backups, ARepeatedKindAndNameIsRefused) {
    EXPECT_EQ(error_from([&] {
                  here.restore(backup_of({{Kind::maze, "a", yard}, {Kind::maze, "a", pond}}));
              }),
              "b: the backup is damaged, or has been edited");
    EXPECT_THAT(here.files(), testing::IsEmpty());
}

TEST_F(Backups, NamesThatDifferOnlyInWhatCannotBePrintedAreNotRepeats) {
    here.write("data/mazes/a\n.maze", yard);
    here.write("data/mazes/a\r.maze", pond);
    EXPECT_EQ(there.restore(here.back_up()).added.mazes, 2);
}

TEST_F(Backups, TimeGrowsInStepWithTheFilesThatWantOneName) {
    const auto time_for = [&](const BackupHome& home, int count) {
        BackupWriter writer;
        for (int i = 0; i < count; ++i) {
            const std::string name = std::string(200, 'a') + std::to_string(i);
            const std::string maze = "name = " + std::to_string(i) + "\n\n";
            writer.add({Kind::maze, name, maze + yard});
            writer.add({Kind::draft, name, maze + pond});
        }
        const std::clock_t start = std::clock();
        EXPECT_EQ(home.restore(std::move(writer).finish()).added.total(), 2 * count);
        return std::clock() - start;
    };
    // Ten times the files would take a hundred times as long if each looked at all the others.
    EXPECT_LT(time_for(here, 1500), 40 * time_for(there, 150));
}

TEST_F(Backups, ThePlayerHasAllOfAnOldBackupUntilSomethingGoes) {
    here.restore(released);
    here.write("data/games/unfinished/b.replay", begun);
    const std::string old = here.back_up();
    here.write("data/games/unfinished/b.replay", game);
    EXPECT_TRUE(has_all_in_backup(here.folders, old));
    EXPECT_FALSE(has_all_in_backup(here.folders, old.substr(0, 99)));

    for (const Path& path : {here.folders.settings(), here.folders.games() / "win.replay",
                             here.folders.mazes(), here.folders.drafts(), here.folders.themes()}) {
        move_file(path, here / "away");
        EXPECT_FALSE(has_all_in_backup(here.folders, old)) << path;
        move_file(here / "away", path);
    }
}

TEST_F(Backups, AGameThatIsBeingPlayedStays) {
    here.write("data/games/unfinished/a.replay", begun);
    const LockedFile playing(here / "data/games/unfinished/a.replay");
    here.restore(backup_of({{Kind::game, "a.replay", game}}));
    EXPECT_EQ(here.read("data/games/unfinished/a.replay"), begun);
}

TEST_F(Backups, AGameThatWentTwoWaysIsKeptBothWays) {
    here.write("data/games/unfinished/a.replay", replaced(begun, "turns U", "turns D"));
    here.restore(backup_of({{Kind::game, "a.replay", game}}));
    EXPECT_EQ(here.files().size(), 2U);
}

TEST_F(Backups, ARecordingFromANewerReleaseIsCarriedAsItIs) {
    here.write("data/games/a.replay", "serpiente replay 99\n");
    there.restore(here.back_up());
    there.restore(here.back_up());
    EXPECT_EQ(there.files(), here.files());
}

TEST_F(Backups, ADraftLeavesItsPathBehind) {
    here.write("data/drafts/1.maze", "; draft of 0 /home/ana/pond.maze\n" + pond);
    EXPECT_THAT(here.back_up(), testing::Not(testing::HasSubstr("/home")));
    EXPECT_EQ(here.restore(here.back_up()).already_here.drafts, 1);

    there.restore(backup_of({{Kind::draft, "1.maze", here.read("data/drafts/1.maze")}}));
    EXPECT_EQ(list_drafts(there.folders).at(0).target, "");
}

TEST_F(Backups, NamesAreNeverPaths) {
    here.restore(backup_of({{Kind::maze, "../../up.maze", yard},
                            {Kind::maze, "C:\\run.bat", pond},
                            {Kind::game, "", game},
                            {Kind::theme, "../../x", "x"}}));
    EXPECT_EQ(here.files(), (Files{{"data/mazes/_..-..-up.maze", yard},
                                   {"data/mazes/C--run.bat.maze", pond},
                                   {"data/games/_.replay", game},
                                   {"data/themes/_.._/_..-x", "x"}}));
}

TEST_F(Backups, NamesSuitEverySystem) {
    EXPECT_EQ(safe_file_name("Niño (2).maze"), "Niño (2).maze");
    EXPECT_EQ(safe_file_name("NUL.maze"), "_NUL.maze");
    EXPECT_EQ(safe_file_name(std::string("a\0b", 3)), "a-b");
    EXPECT_EQ(safe_file_name(std::string(999, 'a')).size(), 200U);
}

TEST_F(Backups, ASettingIsTakenOnlyWhereThePlayerHasTheDefault) {
    Settings mine{.volume = 10};
    mine.keys.bind(mine.keys.pause, Key::z);
    Settings theirs{.theme = "night", .volume = 90, .fullscreen = true, .fixed_size = true};
    theirs.keys.bind(theirs.keys.mute, Key::z);
    theirs.game.wrap = true;

    Settings expected = mine;
    expected.theme = "night";
    expected.game.wrap = true;
    EXPECT_EQ(merge_settings(mine, theirs), expected);

    mine.game.speed = 2;
    EXPECT_EQ(merge_settings(mine, theirs).game, mine.game);
    EXPECT_EQ(merge_settings({}, theirs).keys, theirs.keys);
}

TEST_F(Backups, TheSiteIsNeverTaken) {
    EXPECT_EQ(merge_settings({}, {.site = "https://example.org/"}), Settings());
}

TEST_F(Backups, SettingsFollowAThemeAndAMazeToTheirNewNames) {
    here.write("data/mazes/patio.maze", yard);
    here.write("data/themes/mine/theme.toml", "mine");
    const std::string backup =
        backup_of({{Kind::settings, "s", "theme = 'mine'\ngame_maze = 'patio'\n"},
                   {Kind::maze, "patio.maze", pond},
                   {Kind::theme, "mine/theme.toml", "theirs"}});
    // The second time, they are here already.
    for (int i = 0; i < 2; ++i) {
        here.restore(backup);
        EXPECT_EQ(here.settings(), (Settings{.theme = "mine-2", .game = {.maze = "patio-2"}}));
        delete_file(here.folders.settings());
    }
}

TEST_F(Backups, ASettingThatWouldNameSomethingElseIsNotTaken) {
    here.write("data/mazes/patio.maze", yard);
    here.write("data/themes/mine/theme.toml", "mine");
    for (const char* text : {"theme = '/tmp/theme'\ngame_maze = '../a.maze'\n",
                             "theme = 'mine'\ngame_maze = 'patio'\n"}) {
        EXPECT_EQ(here.restore(backup_of({{Kind::settings, "s", text}})).settings, Settings());
        EXPECT_EQ(here.restore(backup_of({{Kind::settings, "s", text},
                                          {Kind::maze, "patio.maze.txt", pond}}))
                      .settings,
                  Settings());
    }
}

TEST_F(Backups, TheSettingsAreLeftToTheirOwnWriter) {
    EXPECT_TRUE(restore_backup(here.folders, released, "b").settings);
    EXPECT_FALSE(path_exists(here.folders.settings()));
}

TEST_F(Backups, TheSettingsFileKeepsItsComments) {
    here.write("config/settings.toml", "volume = 5  # quiet\n");
    here.restore(released);
    EXPECT_EQ(here.read("config/settings.toml"), "volume = 5  # quiet\nname = \"Ana\"\n");
}

TEST_F(Backups, SettingsThatCannotBeReadAreReportedAndLeftAlone) {
    const std::string too_long(600, '\n');
    here.write("config/settings.toml", "#" + too_long + "#");
    EXPECT_EQ(make_backup(here.folders).problems.size(), 1U);
    EXPECT_THAT(error_from([&] { here.restore(released); }), testing::HasSubstr("settings.toml"));
    EXPECT_EQ(here.read("config/settings.toml"), "#" + too_long + "#");
}

TEST_F(Backups, AfterAFullDiskRestoringAgainAddsTheRest) {
    {
        const FullDisk full(1000);  // Only the theme's picture is larger.
        EXPECT_THROW(here.restore(released), Error);
    }
    EXPECT_EQ(here.restore(released).added, BackupCounts{.themes = 1});
    EXPECT_EQ(list_folder(here.folders.themes()).size(), 1U);
}

TEST_F(Backups, OneThatIsCutShortAnywhereSaysSoAndRestoresNothing) {
    for (std::size_t size = std::string_view("serpiente backup ").size(); size < released.size();
         ++size) {
        ASSERT_EQ(error_from([&] { here.restore(released.substr(0, size)); }),
                  "b: the backup was cut short")
            << size;
    }
    EXPECT_THAT(here.files(), testing::IsEmpty());
}

TEST_F(Backups, AnyChangeIsFoundBeforeAnythingIsRestored) {
    std::mt19937 random(15);
    for (int i = 0; i < 3000; ++i) {
        std::string bytes = released;
        bytes.replace(random() % bytes.size(), random() % 3, random() % 3,
                      static_cast<char>(random()));
        if (bytes == released) continue;
        ASSERT_THROW(here.restore(bytes), Error) << i;
    }
    EXPECT_THAT(here.files(), testing::IsEmpty());
}

TEST_F(Backups, OtherFilesAreToldApart) {
    EXPECT_TRUE(is_backup(released.substr(0, 19)));
    EXPECT_FALSE(is_backup(game));
    EXPECT_EQ(error_from([&] { here.restore(yard); }), "b: this is not a backup");
    EXPECT_THAT(error_from([&] { here.restore("serpiente backup 2\nanything"); }),
                testing::HasSubstr("from a newer Serpiente"));
}

TEST_F(Backups, WhatIsPastALimitIsRefused) {
    const std::string huge(max_maze_bytes + 1, '#');
    EXPECT_THROW(here.restore(backup_of({{Kind::maze, "a.maze", huge}})), Error);

    std::string many = "serpiente backup 1\n";
    for (std::size_t i = 0; i <= max_backup_entries; ++i) many += "maze 0 a\n\n";
    EXPECT_EQ(error_from([&] { here.restore(many); }), "b: a backup holds at most 200,000 files");
}

}  // namespace
}  // namespace serpiente
