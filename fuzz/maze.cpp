// Any bytes are either refused, or a maze that can be reviewed, written and read back.
// This is built once for each format, which MAZE_FILE_NAME chooses by its extension.

#include "core/maze_review.hpp"
#include "formats/maze_file.hpp"
#include "fuzz.hpp"

#ifndef MAZE_FILE_NAME
#define MAZE_FILE_NAME "fuzz.maze"
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    const auto file =
        unless_refused([&] { return parse_maze(as_text(data, size), MAZE_FILE_NAME); });
    if (!file) return 0;

    for (const auto& [at, message, fault] : review(file->maze)) {
        require(file->locate(at, message).english().starts_with(MAZE_FILE_NAME ":"),
                "a warning names its file");
    }
    const MazeFile again = parse_maze(format_maze(*file), "again.maze");
    require(again.maze->rows() == file->maze->rows(), "the grid reads back");
    require(again.value("name") == file->value("name"), "the name reads back");
    require(again.difficulty() == file->difficulty(), "the difficulty reads back");
    require(again.comments == file->comments, "the comments read back");
    return 0;
}
