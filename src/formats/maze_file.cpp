#include "formats/maze_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "formats/wrong_file_type.hpp"

namespace serpiente {
namespace {

constexpr int max_difficulty = 99;

/// Whether the line that would be the first row is a title, and not a mistyped row.
bool is_title(std::string_view line, std::string_view rest) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto letters = std::ranges::count_if(line, is_letter);
    const auto tiles = std::ranges::count_if(line, [](char c) { return c == '#' || c == '.'; });
    if (letters <= tiles) return false;
    const bool all_tiles =
        std::ranges::all_of(line, [](char c) { return c == ' ' || Tile(c).is_known(); });
    std::string_view next = take_line(rest);
    while (is_maze_comment(next)) next = take_line(rest);
    return !all_tiles || trim_end(next).size() != line.size();
}

void read_header_line(MazeText& maze, const KeyValue& entry, int line) {
    if (!maze.rows.empty()) maze.fail(line, translatable("'key = value' lines go before the grid"));
    if (entry.key == "difficulty" && !entry.value.empty()) {
        const auto level = parse_number<int>(entry.value);
        if (!level || *level < 0 || *level > max_difficulty) {
            maze.fail(line, translatable("the difficulty is {}; write a whole number from 0 to {}",
                                         in_quotes(entry.value), max_difficulty));
        }
    }
    maze.header.push_back({printable(entry.key), printable(entry.value)});
}

void read_grid_row(MazeText& maze, const std::u32string& characters, int line) {
    Point at{0, static_cast<int>(maze.rows.size())};
    for (char& tile : maze.add_row(line, characters.size())) {
        const char32_t c = characters[static_cast<std::size_t>(at.x)];
        if (c == U'\t')
            maze.fail(at, translatable("a tab inside a row; write one '.' for each floor cell"));
        const auto symbol = tile_for(c);
        if (!symbol)
            maze.fail(at, translatable("{} is not a tile; {}", in_quotes(c), tile_advice()));
        tile = *symbol;
        ++at.x;
    }
}

MazeText parse_own_format(std::string_view text, std::string_view source) {
    MazeText maze{.source = std::string(source)};
    std::optional<int> gap;  // The first blank line after a row, which must end the grid.
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = trim_end(take_line(text));
        if (line.empty()) {
            if (!maze.rows.empty() && !gap) gap = number;
        } else if (is_maze_comment(line)) {
            maze.comments.push_back({maze.header.size(), maze.rows.size(), printable(trim(line))});
        } else if (const auto entry = parse_maze_key(line)) {
            read_header_line(maze, *entry, number);
        } else if (maze.rows.empty() && is_title(line, text)) {
            maze.fail(number,
                      translatable("{} is neither 'key = value' nor a row of the grid; write 'name "
                                   "= ...' for a title, or start a comment with ';'",
                                   in_quotes(line)));
        } else if (gap) {
            maze.fail(*gap, translatable(
                                "a blank line inside the grid; remove it, or write '.' for floor"));
        } else {
            read_grid_row(maze, row_characters(line), number);
        }
        if (maze.header.size() + maze.comments.size() > max_header_and_comment_lines)
            maze.fail(number, "there are more than 10,000 comments and 'key = value' lines");
    }
    if (maze.rows.empty())
        maze.fail(0, translatable("there is no grid; draw the maze with # for wall, . for floor"));
    return maze;
}

constexpr std::array known_formats{
    MazeFormat{".maze", "a maze in Serpiente's format", parse_own_format},
    MazeFormat{".nsnake", "an nSnake level", parse_nsnake},
    MazeFormat{".gnl", "a GNOME Nibbles level", parse_nibbles}};

std::string_view without_txt(std::string_view name) {
    return lower_case(name).ends_with(".txt") ? name.substr(0, name.size() - 4) : name;
}

/// The format that a file's name asks for, or ours if it asks for none.
const MazeFormat& format_of(std::string_view name) {
    const std::string lower = lower_case(without_txt(name));
    for (const MazeFormat& format : known_formats) {
        if (lower.ends_with(format.extension)) return format;
    }
    return known_formats.front();
}

}  // namespace

Message tile_advice() {
    return translatable(
        "use # for wall, . for floor, ^ > v < for starts, A-J for portals and a-j for one-way "
        "exits");
}

std::string MazeText::value(std::string_view key) const {
    const auto found = std::ranges::find(header.rbegin(), header.rend(), key, &KeyValue::key);
    return found == header.rend() ? "" : found->value;
}

std::optional<int> MazeText::difficulty() const { return parse_number<int>(value("difficulty")); }

Message MazeText::locate(std::optional<Point> at, const Message& message) const {
    if (!at || std::cmp_greater_equal(at->y, row_lines.size())) return located(source, 0, message);
    return {"{}:{}:{}: {}",
            {printable(source), row_lines[static_cast<std::size_t>(at->y)], at->x + 1, message}};
}

Error MazeText::locate(const MazeError& error) const {
    assert(!row_lines.empty());
    return Error{error.at() ? locate(error.at(), error.message())
                            : located(source, row_lines.front(), error.message())};
}

void MazeText::fail(int line, const Message& message) const {
    throw Error(located(source, line, message.or_summary(damaged_file())));
}

void MazeText::fail(Point at, const Message& message) const {
    throw Error(locate(at, message.or_summary(damaged_file())));
}

std::string MazeText::name_or(const std::string& fallback) const {
    const std::string title = value("name");
    return title.empty() ? fallback : printable_label(title);
}

void MazeText::set(std::string_view key, std::string_view value) {
    const auto found = std::ranges::find(header.rbegin(), header.rend(), key, &KeyValue::key);
    KeyValue& entry = found == header.rend() ? header.emplace_back() : *found;
    entry = {std::string(key), printable(trim(value))};
}

std::string& MazeText::add_row(int line, std::size_t width) {
    if (width > Maze::max_side || rows.size() == Maze::max_side)
        fail(line, translatable("the grid is too large; a maze is from 4x4 to 512x512 cells"));
    row_lines.push_back(line);
    return rows.emplace_back(width, '.');
}

std::span<const MazeFormat> maze_formats() { return known_formats; }

bool is_maze_file(std::string_view name) {
    return lower_case(without_txt(name)).ends_with(format_of(name).extension);
}

bool is_own_format(std::string_view name) { return &format_of(name) == &known_formats.front(); }

std::string maze_stem(std::string_view file_name) {
    if (is_maze_file(file_name)) file_name = without_txt(file_name);
    const auto dot = file_name.rfind('.');
    return printable(decode_text(dot == 0 ? file_name : file_name.substr(0, dot)));
}

bool is_maze_comment(std::string_view line) { return trim(line).starts_with(';'); }

std::optional<KeyValue> parse_maze_key(std::string_view line) {
    const auto entry = parse_key_value(line);
    // A row with a stray '=' in it is still a row.
    const bool is_key = entry && entry->key.find_first_not_of("#.=") != std::string::npos &&
                        !entry->key.starts_with("##");
    return is_key ? entry : std::nullopt;
}

std::optional<char> tile_for(char32_t character) {
    if (character == U' ' || character == U'\u00A0') return '.';
    const auto symbol = static_cast<char>(character);
    if (character < 0x80 && Tile(symbol).is_known()) return symbol;
    return std::nullopt;
}

std::u32string row_characters(std::string_view line) {
    return code_points(line.substr(0, 4 * (std::size_t{Maze::max_side} + 1)));
}

MazeText parse_maze_text(std::string_view bytes, std::string_view source) {
    try {
        return format_of(source).parse(decode_text(bytes), source);
    } catch (const Error&) {
        if (const auto cause = explain_wrong_maze(bytes, source)) throw Error(*cause);
        throw;
    }
}

MazeFile parse_maze(std::string_view bytes, std::string_view source) {
    MazeFile file{parse_maze_text(bytes, source), {}};
    try {
        file.maze = std::make_shared<Maze>(file.rows);
    } catch (const MazeError& error) {
        throw file.locate(error);
    }
    return file;
}

std::string format_maze(const MazeText& maze) {
    std::string text;
    auto comment = maze.comments.begin();
    const auto add_comments_up_to = [&](std::size_t keys, std::size_t rows) {
        for (; comment != maze.comments.end(); ++comment) {
            if (comment->after_keys > keys || comment->after_rows > rows) return;
            text += comment->text + '\n';
        }
    };
    constexpr auto all = std::string::npos;

    for (std::size_t i = 0; const auto& [key, value] : maze.header) {
        add_comments_up_to(i++, 0);
        text += trim_end(fmt::format("{} = {}", key, value));
        text += '\n';
    }
    if (!text.empty()) text += '\n';
    for (std::size_t i = 0; const std::string& row : maze.rows) {
        add_comments_up_to(all, i++);
        text += row + '\n';
    }
    add_comments_up_to(all, all);
    return text;
}

}  // namespace serpiente
