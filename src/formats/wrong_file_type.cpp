#include "formats/wrong_file_type.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "formats/maze_file.hpp"
#include "formats/recording.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_symbols_listed = 5;

/// What a file is, if its first bytes show that it is not plain text.
std::optional<std::string_view> binary_kind(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signatures{{
        {"\x89PNG", "a PNG picture"},
        {"\xFF\xD8\xFF", "a JPEG picture"},
        {"GIF8", "a GIF picture"},
        {"%PDF-", "a PDF document"},
        {"{\\rtf", "a document in rich text"},
        {"PK\x03\x04", "a ZIP archive or an office document"},
        {"\x1F\x8B", "a gzip archive"},
    }};
    for (const auto& [signature, kind] : signatures) {
        if (bytes.starts_with(signature)) return kind;
    }
    return std::nullopt;
}

/// The format in which this text is a maze that can be played, or null.
const MazeFormat* format_that_reads(std::string_view text) {
    for (const MazeFormat& format : maze_formats()) {
        try {
            find_starts(TileGrid(format.parse(text, "").rows));
            return &format;
        } catch (const Error&) {
            continue;
        }
    }
    return nullptr;
}

struct GridLine {
    int number = 0;
    std::string_view text;
};

/// The lines that are not blank, comments or `key = value`, as far as a grid could go.
std::vector<GridLine> grid_lines(std::string_view text) {
    std::vector<GridLine> lines;
    for (int number = 1; !text.empty() && lines.size() <= Maze::max_side; ++number) {
        const std::string_view line = trim_end(take_line(text));
        if (line.empty() || is_maze_comment(line) || parse_maze_key(line)) continue;
        lines.push_back({number, first_characters(line, Maze::max_side)});
    }
    return lines;
}

/// Whether a line is a number or two, such as `6 10` or `10x6`, and not as long as a row.
bool is_size_line(std::string_view line, std::string_view row) {
    line = trim(line);
    return line.size() <= 9 && line.size() != trim(row).size() &&
           line.find_first_of("0123456789") == 0 &&
           line.find_first_not_of("0123456789 \t,xX*") == std::string_view::npos;
}

/// The characters of a grid that are not tiles.
struct UnknownSymbols {
    std::u32string symbols;  ///< Each once, and at most one more than a message names.
    std::size_t lines = 0;   ///< How many lines have any.

    /// Such as `'x', 'y' and 'z'`. There must be at least one.
    [[nodiscard]] std::string list() const {
        std::vector<std::string> names;
        for (const char32_t c : symbols) names.push_back(in_quotes(c));
        if (names.size() == 1) return names.back();
        return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "),
                           names.back());
    }
};

UnknownSymbols unknown_symbols(std::span<const GridLine> lines) {
    UnknownSymbols found;
    for (const GridLine& line : lines) {
        std::u32string characters = code_points(line.text);
        std::erase_if(characters, [](char32_t c) { return c == U'\t' || tile_for(c); });
        if (!characters.empty()) ++found.lines;
        for (const char32_t c : characters) {
            const bool is_new = found.symbols.find(c) == std::u32string::npos;
            if (is_new && found.symbols.size() <= max_symbols_listed) found.symbols += c;
        }
    }
    return found;
}

Message not_a_maze() { return translatable("this is not a maze; {}", tile_advice()); }

Message needs_extension(const MazeFormat& format) {
    return translatable("this maze needs a file name that ends in {}", format.extension);
}

/// A message for a grid that starts with its size, or is mostly drawn with other characters.
std::optional<Message> explain_unknown_notation(std::string_view text, std::string_view source) {
    const std::vector<GridLine> lines = grid_lines(text);
    if (lines.size() < 3) return std::nullopt;
    const bool has_size_line = is_size_line(lines.front().text, lines.back().text);
    const auto rows = std::span(lines).subspan(has_size_line ? 1 : 0);
    const UnknownSymbols unknown = unknown_symbols(rows);
    const bool few_symbols = unknown.symbols.size() <= max_symbols_listed;

    if (has_size_line) {
        std::string message =
            fmt::format("{} is not part of the grid, though it may give its size; remove this line",
                        in_quotes(lines.front().text));
        if (unknown.lines > 0 && few_symbols)
            message += fmt::format(". Then replace {} in the grid: {}", unknown.list(),
                                   tile_advice().english());
        return located(source, lines.front().number, Message(message).or_summary(not_a_maze()));
    }
    if (2 * unknown.lines <= rows.size()) return std::nullopt;
    const std::string cause = few_symbols
                                  ? "this grid is drawn in another way, with " + unknown.list()
                                  : "this is not a maze, as most of its lines are not tiles";
    return located(source, 0,
                   Message(cause + "; " + tile_advice().english()).or_summary(not_a_maze()));
}

}  // namespace

std::optional<Message> explain_wrong_maze(std::string_view bytes, std::string_view source) {
    const auto this_is = [&](std::string_view kind, const std::string& advice) {
        return located(
            source, 0,
            Message(fmt::format("this is {}; {}", kind, advice)).or_summary(not_a_maze()));
    };
    constexpr auto use_text = "a maze is plain text, drawn with # for wall and . for floor";
    if (const auto kind = binary_kind(bytes)) return this_is(*kind, use_text);

    const std::string text = decode_text(bytes);
    if (text.find('\0') != std::string::npos) return this_is("not a text file", use_text);
    if (trim(text).starts_with(recording_magic))
        return this_is("a recording, not a maze", "watch it with 'serpiente replay'");
    if (const MazeFormat* format = format_that_reads(text))
        return located(source, 0,
                       Message(fmt::format("this is {}; give it a name that ends in {}",
                                           format->kind, format->extension))
                           .or_summary(needs_extension(*format)));
    if (!is_own_format(source)) return std::nullopt;
    return explain_unknown_notation(text, source);
}

std::optional<Message> explain_wrong_recording(std::string_view bytes, std::string_view source) {
    const auto this_is = [&](std::string_view kind, const std::string& rest) {
        return located(source, 0,
                       Message(fmt::format("this is {}, {}", kind, rest))
                           .or_summary(translatable("this is not a recording")));
    };
    if (const auto kind = binary_kind(bytes)) return this_is(*kind, "not a recording or a maze");
    if (bytes.size() > max_maze_bytes) return std::nullopt;

    const std::string text = decode_text(bytes);
    if (text.find(recording_magic) != std::string::npos) return std::nullopt;
    if (const MazeFormat* format = format_that_reads(text)) {
        const std::string advice =
            is_maze_file(source)
                ? "play it with 'serpiente play --maze'"
                : fmt::format("it can be played if its name ends in {}", format->extension);
        return this_is(format->kind, "not a recording; " + advice);
    }
    const std::vector<GridLine> lines = grid_lines(text);
    const auto is_as_long = [&](const GridLine& line) {
        return count_characters(line.text) == count_characters(lines.back().text);
    };
    const auto rows = std::ranges::count_if(lines, is_as_long);
    if (rows < Maze::min_side || 2 * rows <= std::ssize(lines)) return std::nullopt;
    if (unknown_symbols(lines).symbols.size() > max_symbols_listed) return std::nullopt;
    return this_is("not a recording",
                   "but it may be a grid; 'serpiente maze check' says what it needs to be a maze");
}

}  // namespace serpiente
