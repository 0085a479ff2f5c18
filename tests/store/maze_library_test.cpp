#include "store/maze_library.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <algorithm>

#include "core/maze_review.hpp"
#include "store/maze_asset.hpp"
#include "support/errors.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Library : public testing::Test {
protected:
    void add(const std::string& file, const std::string& header = "") const {
        data.write("mazes/" + file, header + "\n..>.\n....\n....\n....\n");
    }

    TempFolder data;
    Folders folders{.data = data.path()};
};

TEST(MazeAsset, TellsItsHeaderAsParsingWould) {
    for (const std::string_view folder : {"mazes/", "levels/"}) {
        ASSERT_FALSE(maze_assets(folder).empty());
        for (const MazeAsset& asset : maze_assets(folder)) {
            const MazeEntry maze = asset.parse();
            for (const std::string_view key : {"name", "level", "seed", "s"})
                EXPECT_EQ(asset.value(key), maze.file.value(key)) << asset.id;
        }
    }
}

TEST_F(Library, ABuiltInMazeIsFoundByItsIdOrName) {
    for (const MazeEntry& maze : built_in_mazes()) {
        for (const std::string& name : {maze.id, maze.name()})
            EXPECT_EQ(find_built_in_maze(name)->file.maze, maze.file.maze) << name;
    }
}

TEST_F(Library, BuiltInMazesComeByDifficultyAndHaveNoWarnings) {
    const auto mazes = list_mazes(folders).mazes;
    ASSERT_GT(mazes.size(), 1U);
    EXPECT_EQ(mazes.front().id, "empty");
    EXPECT_TRUE(std::ranges::is_sorted(mazes, {}, &MazeSummary::difficulty));
    for (const MazeSummary& summary : mazes) {
        const MazeEntry entry = load_maze(summary);
        EXPECT_TRUE(entry.file.difficulty()) << entry.id;
        for (const auto& [at, message, fault] : review(entry.file.maze)) {
            ADD_FAILURE() << entry.file.locate(at, message).english();
        }
    }
}

TEST_F(Library, AMazeIsFoundByIdNameOrPath) {
    add("mine.maze", "name = My Garden");
    EXPECT_EQ(find_maze("EMPTY", folders).name(), "Empty field");
    EXPECT_EQ(find_maze("Mine", folders).name(), "My Garden");
    EXPECT_EQ(find_maze("my garden", folders).id, "mine");
    EXPECT_EQ(find_maze(data / "mazes/mine.maze", {}).name(), "My Garden");
    EXPECT_THAT(error_from([&] { find_maze("yours", folders); }),
                HasSubstr("'yours' is neither a file nor the name of a maze"));
}

TEST_F(Library, ABadFileIsReportedAndHidesNoOther) {
    add("bad.maze", "A title");
    add("good.MAZE");
    add("notes.txt", "A title");
    const MazeLibrary library = list_mazes(folders);
    EXPECT_EQ(library.mazes.back().id, "good");
    EXPECT_THAT(library.problems, ElementsAre(HasSubstr("bad.maze:1: 'A title'")));
}

TEST_F(Library, NothingInTheFolderHidesAGoodFileOfAnyFormat) {
    add("a.maze");
    data.write("mazes/b.nsnake", "start\n######\n#  @ #\n#    #\n######\nend\n");
    for (const std::string name : {"empty.gnl", "empty.nsnake", "folder.maze/x", "._hidden.maze"})
        data.write("mazes/" + name, "");
    data.write("mazes/huge.maze", std::string(max_maze_bytes + 1, '#'));
    std::filesystem::create_symlink("gone", data / "mazes/link.maze");
    ASSERT_EQ(mkfifo((data / "mazes/pipe.maze").c_str(), S_IRWXU), 0);

    const MazeLibrary library = list_mazes(folders);
    EXPECT_EQ(library.mazes.size(), built_in_mazes().size() + 2);
    EXPECT_EQ(library.mazes.back().id, "b");
    EXPECT_THAT(library.problems, ElementsAre(HasSubstr("empty.gnl: there are 0 rows"),
                                              HasSubstr("empty.nsnake: there is no grid"),
                                              HasSubstr("folder.maze: cannot read it"),
                                              HasSubstr("huge.maze: the file is too large"),
                                              HasSubstr("link.maze: cannot open it")));
}

TEST_F(Library, EveryIdFindsItsOwnMazeEvenWhenNamesClash) {
    add("empty.maze");
    add("Empty.maze");
    add("empty field.maze");
    add("empty.maze.txt");
    for (const MazeSummary& maze : list_mazes(folders).mazes) {
        EXPECT_EQ(find_maze(maze.id, folders).file.source, load_maze(maze).file.source);
        EXPECT_EQ(load_maze(maze).name(), maze.name);
    }
}

constexpr const char* pen_level = "name=Pen\nstart\n######\n#  @ #\n#    #\n######\nend\n";

TEST_F(Library, FilesFromNotepadAreListedAndTakeNoOthersId) {
    add("a.maze.txt");
    add("b.maze.txt");
    data.write("mazes/b.nsnake", pen_level);
    data.write("mazes/c.nsnake.txt", pen_level);
    EXPECT_EQ(list_mazes(folders).mazes.size(), built_in_mazes().size() + 4);
    EXPECT_EQ(find_maze("a", folders).path.filename(), "a.maze.txt");
    EXPECT_EQ(find_maze("b", folders).path.filename(), "b.nsnake");
    EXPECT_EQ(find_maze("c", folders).name(), "Pen");
}

TEST_F(Library, AGridThatIsNoMazeYetIsListedApart) {
    data.write("mazes/half.maze", "name = Half done\n....\n....\n....\n....\n");
    const MazeLibrary library = list_mazes(folders);
    EXPECT_THAT(library.problems, ElementsAre(HasSubstr("half.maze:2: the maze has no start")));
    EXPECT_THAT(library.unplayable, ElementsAre(testing::Field(&MazeSummary::name, "Half done")));
}

TEST_F(Library, HasTheLevelsInNsnakesOwnFolderInTheHome) {
    const Sandbox home;
    home.write(".local/share/nsnake/levels/pen.nsnake", pen_level);
    home.write(".local/share/nsnake/levels/pen.nsnakescores", "[score]");
    const Outcome list = home.run("serpiente maze list && serpiente maze check nsnake-pen");
    EXPECT_THAT(list.out, testing::ContainsRegex("\nnsnake-pen +- +6x4 +1 +nSnake: Pen\n"));
    EXPECT_THAT(list.out, HasSubstr("pen.nsnake: ok"));
    EXPECT_THAT(list.err, testing::Not(HasSubstr("nsnakescores")));
}

}  // namespace
}  // namespace serpiente
