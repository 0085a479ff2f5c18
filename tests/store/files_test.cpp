#include "store/files.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/full_disk.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::EndsWith;

constexpr std::size_t mebibyte = 1U << 20U;

TEST(Files, ReadingStopsAtTheLimit) {
    const TempFolder folder;
    folder.write("full", std::string(mebibyte, 'x'));
    folder.write("over", std::string(mebibyte + 1, 'x'));
    EXPECT_EQ(read_file(folder / "full", mebibyte).size(), mebibyte);
    EXPECT_THAT(error_from([&] { read_file(folder / "over", mebibyte); }),
                EndsWith("over: the file is too large; the limit is 1 MiB"));
}

TEST(Files, ErrorsGiveThePathAndTheReason) {
    const TempFolder folder;
    EXPECT_THAT(error_from([&] { read_file(folder / "none", mebibyte); }),
                EndsWith("none: cannot open it: No such file or directory"));
    EXPECT_THAT(error_from([&] { read_file(folder.path(), mebibyte); }),
                EndsWith(": cannot read it: Is a directory"));
}

TEST(Files, WritingMakesTheFolderAndLeavesNoDraft) {
    const TempFolder folder;
    write_file(folder / "new/file", "one");
    write_file(folder / "new/file", "two");
    EXPECT_EQ(folder.read("new/file"), "two");
    EXPECT_THAT(list_folder(folder / "new"), ElementsAre(folder / "new/file"));
}

TEST(Files, WritingKeepsLinksAndPermissions) {
    const TempFolder folder;
    constexpr auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
    folder.write("real", "old");
    fs::permissions(folder / "real", owner_only);
    fs::create_symlink("real", folder / "link");

    write_file(folder / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), owner_only);
}

TEST(Files, AnOutputFileReplacesOrAppends) {
    const TempFolder folder;
    folder.write("log", "old");
    OutputFile(folder / "log", OutputFile::Mode::replace).write("a");
    OutputFile(folder / "log", OutputFile::Mode::append).write("b");
    EXPECT_EQ(folder.read("log"), "ab");
}

TEST(Files, AnErrorNamesTheFileAndNotItsTemporary) {
    const TempFolder folder;
    const FullDisk full(1);
    EXPECT_THAT(error_from([&] { write_file(folder / "file", "text"); }),
                testing::StartsWith((folder / "file").string() + ": cannot write to it"));
}

TEST(Files, WritingLeavesOtherFilesAloneWhateverTheirNames) {
    const TempFolder folder;
    folder.write("file.2024.tmp", "the player's own");
    write_file(folder / "file", "text");
    EXPECT_THAT(list_folder(folder.path()), ElementsAre(folder / "file", folder / "file.2024.tmp"));
}

TEST(Files, ALockedFileIsReadThroughTheHandleThatHoldsItsLock) {
    const TempFolder folder;
    folder.write("game", "text");
    const LockedFile file(folder / "game");
    EXPECT_THAT(error_from([&] { const LockedFile second(folder / "game"); }),
                EndsWith("another copy of Serpiente is using this file"));
    fs::remove(folder / "game");
    EXPECT_EQ(file.read(mebibyte), "text");
}

}  // namespace
}  // namespace serpiente
