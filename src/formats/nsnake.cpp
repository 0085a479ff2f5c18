#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "formats/foreign_mazes.hpp"

namespace serpiente {
namespace {

void read_nsnake_header(MazeText& maze, std::string_view line, int number) {
    if (line.empty() || line.starts_with(';') || line.starts_with('#')) return;
    const auto entry = parse_key_value(line);
    if (!entry) {
        throw Error(
            located(maze.source, number,
                    fmt::format("{} is not 'key=value' or 'start'; begin a comment with ';'",
                                in_quotes(line))));
    }
    constexpr std::array known{"name", "author", "date", "comment"};
    if (std::ranges::count(known, entry->key) != 0) maze.set(entry->key, entry->value);
}

/// Returns the place of the row's last `@`, if it has one.
std::optional<Point> read_nsnake_row(MazeText& maze, std::string_view line, int number) {
    const std::u32string characters = row_characters(line);
    const int y = static_cast<int>(maze.rows.size());
    std::string& row = maze.add_row(number, characters.size());
    std::optional<Point> head;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const Point at{static_cast<int>(x), y};
        if (characters[x] == U'\t') {
            throw Error(maze.locate(at, "a tab inside a row; write one space for each floor cell"));
        }
        if (characters[x] == U'#') row[x] = '#';
        if (characters[x] == U'@') head = at;
    }
    return head;
}

/// Makes the rows equally long, and the outer ring wall whatever it held.
void wall_in(MazeText& maze) {
    const std::size_t width = std::ranges::max(maze.rows, {}, &std::string::size).size();
    if (width < Maze::min_side || maze.rows.size() < Maze::min_side) {
        throw Error(located(maze.source, maze.row_lines.front(),
                            "the grid is too small; a maze is from 4x4 to 512x512 cells"));
    }
    for (std::string& row : maze.rows) {
        row.resize(width, '.');
        row.front() = row.back() = '#';
    }
    maze.rows.front() = maze.rows.back() = std::string(width, '#');
}

/// nSnake lets a new snake's body lie in a wall. Ours slides forward until it fits.
void place_nsnake_start(MazeText& maze, Point head) {
    std::string& row = maze.rows[static_cast<std::size_t>(head.y)];
    const std::string body(start_length, '.');
    const auto tail =
        row.find(body, static_cast<std::size_t>(std::max(0, head.x - start_length + 1)));
    if (tail == std::string::npos) {
        throw Error(maze.locate(head,
                                "there is no room for the snake; it needs three cells of "
                                "floor in a row, at this '@' or to its right"));
    }
    row[tail + start_length - 1] = '>';
}

/// Whether a wall is drawn along the top of the grid that `text` begins with. If not, blanks may be
/// all that gives the grid its size.
bool is_walled(std::string_view text) {
    std::string_view line;
    while (!text.empty() && (trim(line).empty() || line.starts_with(';'))) line = take_line(text);
    return line.starts_with("####");
}

}  // namespace

MazeText parse_nsnake(std::string_view text, std::string_view source) {
    MazeText maze{.source = std::string(source)};
    std::optional<Point> head;
    int start_line = 0;
    bool inside = false;
    bool walled = false;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take_line(text);
        if (walled) line = trim_end(line);
        const std::string word = lower_case(trim(line));
        if (inside && word == "end") {
            inside = false;
        } else if (inside) {
            if (line.empty() || line.starts_with(';')) continue;
            if (const auto at = read_nsnake_row(maze, line, number)) head = at;
        } else if (word == "start" && start_line == 0) {
            inside = true;
            walled = is_walled(text);
            start_line = number;
        } else {
            read_nsnake_header(maze, trim(line), number);
        }
    }

    const auto refuse = [&](const char* why) { return Error(located(source, start_line, why)); };
    if (start_line == 0)
        throw refuse("there is no grid; it goes between the lines 'start' and 'end'");
    if (inside) throw refuse("this 'start' has no 'end'; add that line after the grid");
    if (!head) throw refuse("the grid has no start; put '@' where the snake's head begins");
    wall_in(maze);
    place_nsnake_start(maze, *head);
    return maze;
}

}  // namespace serpiente
