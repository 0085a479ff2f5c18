#include "formats/maze_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "formats/foreign_mazes.hpp"
#include "formats/wrong_files.hpp"

namespace serpiente {
namespace {

constexpr int max_difficulty = 99;

/// Whether the line that would be the first row is words, and not a row with a slip in it.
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

class MazeReader {
public:
    explicit MazeReader(std::string_view source) { file_.source = source; }

    MazeText read(std::string_view text) && {
        while (!text.empty()) {
            const std::string_view line = trim_end(take_line(text));
            ++line_;
            if (line.empty()) {
                if (!file_.rows.empty() && gap_line_ == 0) gap_line_ = line_;
            } else if (is_maze_comment(line)) {
                file_.comments.push_back(
                    {file_.header.size(), file_.rows.size(), printable(trim(line))});
            } else {
                read_line(line, text);
            }
            if (file_.header.size() + file_.comments.size() > max_header_and_comment_lines)
                fail(line_, "there are more than 10,000 comments and 'key = value' lines");
        }
        if (file_.rows.empty())
            fail(0, "there is no grid; draw the maze with # for wall, . for floor");
        return std::move(file_);
    }

private:
    [[noreturn]] void fail(int line, std::string_view message) const {
        throw Error(located(file_.source, line, message));
    }

    void read_line(std::string_view line, std::string_view rest) {
        if (const auto entry = parse_maze_key(line)) {
            if (!file_.rows.empty()) fail(line_, "'key = value' lines go before the grid");
            read_header(*entry);
        } else if (file_.rows.empty() && is_title(line, rest)) {
            fail(line_, fmt::format("{} is neither 'key = value' nor a row of the grid; write "
                                    "'name = ...' for a title, or start a comment with ';'",
                                    in_quotes(line)));
        } else {
            read_row(line);
        }
    }

    void read_header(const KeyValue& entry) {
        if (entry.key == "difficulty" && !entry.value.empty()) {
            const int level = parse_number<int>(entry.value).value_or(-1);
            if (level < 0 || level > max_difficulty) {
                fail(line_, fmt::format("the difficulty is {}; write a whole number from 0 to {}",
                                        in_quotes(entry.value), max_difficulty));
            }
        }
        file_.header.push_back({printable(entry.key), printable(entry.value)});
    }

    void read_row(std::string_view line) {
        if (gap_line_ != 0) {
            fail(gap_line_, "a blank line inside the grid; remove it, or write '.' for floor");
        }
        const std::u32string characters = row_characters(line);
        const int y = static_cast<int>(file_.rows.size());
        std::string& row = file_.add_row(line_, characters.size());
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = tile_symbol(characters[x], {static_cast<int>(x), y});
    }

    [[nodiscard]] char tile_symbol(char32_t c, Point at) const {
        if (const auto symbol = tile_for(c)) return *symbol;
        if (c == U'\t') {
            throw Error(file_.locate(at, "a tab inside a row; write one '.' for each floor cell"));
        }
        throw Error(file_.locate(
            at, fmt::format("{} is not a tile; {}", in_quotes(to_utf8({&c, 1})), tile_advice)));
    }

    MazeText file_;
    int line_ = 0;
    int gap_line_ = 0;  // The first blank line after a row, which must be the end of the grid.
};

MazeText parse_own_format(std::string_view text, std::string_view source) {
    return MazeReader(source).read(text);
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

std::string MazeText::value(std::string_view key) const {
    const auto found = std::ranges::find(header.rbegin(), header.rend(), key, &KeyValue::key);
    return found == header.rend() ? "" : found->value;
}

std::optional<int> MazeText::difficulty() const { return parse_number<int>(value("difficulty")); }

std::string MazeText::locate(std::optional<Point> at, std::string_view message) const {
    if (!at || std::cmp_greater_equal(at->y, row_lines.size())) return located(source, 0, message);
    return fmt::format("{}:{}:{}: {}", printable(source),
                       row_lines[static_cast<std::size_t>(at->y)], at->x + 1, message);
}

Error MazeText::locate(const MazeError& error) const {
    return Error{error.at() ? locate(error.at(), error.what())
                            : located(source, row_lines.front(), error.what())};
}

void MazeText::set(std::string_view key, std::string_view value) {
    const auto found = std::ranges::find(header.rbegin(), header.rend(), key, &KeyValue::key);
    KeyValue& entry = found == header.rend() ? header.emplace_back() : *found;
    entry = {std::string(key), printable(trim(value))};
}

std::string& MazeText::add_row(int line, std::size_t width) {
    if (width > Maze::max_side || rows.size() == Maze::max_side) {
        throw Error(
            located(source, line, "the grid is too large; a maze is from 4x4 to 512x512 cells"));
    }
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
    return printable(dot == 0 ? file_name : file_name.substr(0, dot));
}

bool is_maze_comment(std::string_view line) { return trim(line).starts_with(';'); }

std::optional<KeyValue> parse_maze_key(std::string_view line) {
    auto entry = parse_key_value(line);
    // A row with a stray '=' in it is still a row.
    const bool is_key = entry && entry->key.find_first_not_of("#.=") != std::string::npos &&
                        !entry->key.starts_with("##");
    if (!is_key) entry.reset();
    return entry;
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
