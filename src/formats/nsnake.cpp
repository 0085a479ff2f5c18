
#include <algorithm>
#include <cassert>

#include "formats/maze_file.hpp"

namespace serpiente {
namespace {

void read_nsnake_header(MazeText& maze, std::string_view line, int number) {
    if (line.empty() || line.starts_with(';') || line.starts_with('#')) return;
    const auto entry = parse_key_value(line);
    if (!entry)
        maze.fail(number,
                  in_quotes(line) + " is not 'key=value' or 'start'; begin a comment with ';'");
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
        if (characters[x] == U'\t')
            maze.fail(at, "a tab inside a row; write one space for each floor cell");
        if (characters[x] == U'#') row[x] = '#';
        if (characters[x] == U'@') head = at;
    }
    return head;
}

/// Makes the rows equally long, and the outer ring wall whatever it held.
void add_outer_wall(MazeText& maze) {
    assert(!maze.rows.empty());
    const std::size_t width = std::ranges::max(maze.rows, {}, &std::string::size).size();
    if (width < Maze::min_side || maze.rows.size() < Maze::min_side) {
        maze.fail(maze.row_lines.front(),
                  "the grid is too small; a maze is from 4x4 to 512x512 cells");
    }
    for (std::string& row : maze.rows) {
        row.resize(width, '.');
        row.front() = row.back() = '#';
    }
    maze.rows.front() = maze.rows.back() = std::string(width, '#');
}

/// nSnake lets a new snake's body lie in a wall. Here the start moves right until the body fits.
void place_nsnake_start(MazeText& maze, Point head) {
    std::string& row = maze.rows[static_cast<std::size_t>(head.y)];
    const std::string body(start_length, '.');
    const auto tail =
        row.find(body, static_cast<std::size_t>(std::max(0, head.x - start_length + 1)));
    if (tail == std::string::npos) {
        maze.fail(head,
                  "there is no room for the snake; it needs three cells of "
                  "floor in a row, at this '@' or to its right");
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
    bool in_grid = false;
    bool walled = false;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take_line(text);
        if (walled) line = trim_end(line);
        const std::string word = lower_case(trim(line));
        if (in_grid && word == "end") {
            in_grid = false;
        } else if (in_grid) {
            if (line.empty() || line.starts_with(';')) continue;
            if (const auto at = read_nsnake_row(maze, line, number)) head = at;
        } else if (word == "start" && start_line == 0) {
            in_grid = true;
            walled = is_walled(text);
            start_line = number;
        } else {
            read_nsnake_header(maze, trim(line), number);
        }
    }

    if (start_line == 0)
        maze.fail(0, "there is no grid; it goes between the lines 'start' and 'end'");
    if (in_grid) maze.fail(start_line, "this 'start' has no 'end'; add that line after the grid");
    if (!head)
        maze.fail(start_line, "the grid has no start; put '@' where the snake's head begins");
    add_outer_wall(maze);
    place_nsnake_start(maze, *head);
    return maze;
}

}  // namespace serpiente
