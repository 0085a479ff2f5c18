#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/maze_review.hpp"
#include "formats/link.hpp"
#include "formats/text.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

std::string size_text(Point size) { return fmt::format("{}x{}", size.x, size.y); }

}  // namespace

Exit run_maze_list(const Arguments& /*arguments*/) {
    const MazeLibrary library = list_mazes(Folders::of_user());
    constexpr std::string_view columns = "{:<26} {:>10} {:>8} {:>6}  {}\n";
    std::string table = fmt::format(columns, "MAZE", "DIFFICULTY", "SIZE", "STARTS", "NAME");
    for (const MazeSummary& maze : library.mazes) {
        table +=
            fmt::format(columns, maze.id, maze.difficulty ? std::to_string(*maze.difficulty) : "-",
                        size_text(maze.size), maze.starts, maze.name);
    }
    print(table);
    for (const std::string& problem : library.problems) print_error(problem);
    return Exit::success;
}

Exit run_maze_show(const Arguments& arguments) {
    MazeFile file = find_maze(arguments.names.front(), Folders::of_user()).file;
    for (const std::string& warning : file.warnings) print_error(warning);
    file.comments.clear();
    print(arguments.link ? maze_link(file, *arguments.link) + '\n' : format_maze(file));
    return Exit::success;
}

Exit run_maze_check(const Arguments& arguments) {
    return for_each_name(arguments.names, [](const std::string& name) {
        const MazeFile file = find_maze(name, Folders::of_user()).file;
        const std::vector<MazeWarning> warnings = review(file.maze);
        const std::size_t count = warnings.size() + file.warnings.size();
        for (const std::string& warning : file.warnings) print_error(warning);
        for (const auto& [at, message, fault] : warnings)
            print_error(file.locate(at, "warning: " + message).english());
        print(fmt::format("{}: ok, {}, {}{}\n", printable(file.source),
                          size_text(file.maze->size()),
                          count_text(file.maze->starts().size(), "start"),
                          count == 0 ? "" : ", " + count_text(count, "warning")));
    });
}

}  // namespace serpiente
