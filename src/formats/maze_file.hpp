#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/maze.hpp"
#include "formats/text.hpp"

namespace serpiente {

inline constexpr std::size_t max_maze_bytes = std::size_t{2} << 20U;
inline constexpr std::size_t max_header_and_comment_lines = 10'000;

/// Which characters a grid is drawn with.
Message tile_advice();

/// What a maze file says, whether or not its grid is a maze.
struct MazeText {
    struct Comment {
        std::size_t after_keys = 0;  ///< How many header lines and rows come before it.
        std::size_t after_rows = 0;
        std::string text;  ///< With its `;`.

        friend bool operator==(const Comment&, const Comment&) = default;
    };

    std::vector<KeyValue> header;  ///< In the file's order, unknown keys too.
    std::vector<Comment> comments;
    std::vector<std::string> rows;
    std::string source;                 ///< What to call the file in messages.
    std::vector<int> row_lines;         ///< The line of the file that each row stands on.
    std::vector<std::string> warnings;  ///< About what was changed to suit our rules.

    /// The value of a header key, or an empty string.
    [[nodiscard]] std::string value(std::string_view key) const;
    /// The name in its header, or failing that `fallback`.
    [[nodiscard]] std::string name_or(const std::string& fallback) const;
    void set(std::string_view key, std::string_view value);
    [[nodiscard]] std::optional<int> difficulty() const;

    /// `source:line:column: message` for a cell, or `source: message`.
    [[nodiscard]] Message locate(std::optional<Point> at, const Message& message) const;

    /// A MazeError about this grid as an Error that names the file and the place in it.
    [[nodiscard]] Error locate(const MazeError& error) const;

    /// These throw an Error that names the file, and a line of it or a cell of the grid.
    [[noreturn]] void fail(int line, const Message& message) const;
    [[noreturn]] void fail(Point at, const Message& message) const;

    /// Starts a row that stands on this line of the file and is `width` long. Throws Error if the
    /// grid would be too large.
    std::string& add_row(int line, std::size_t width);
};

/// A maze with what its file says about it.
struct MazeFile : MazeText {
    std::shared_ptr<const Maze> maze;
};

/// A kind of file that a maze can be read from.
struct MazeFormat {
    std::string_view extension;
    std::string_view kind;  ///< What a message calls such a file.
    MazeText (*parse)(std::string_view text, std::string_view source);
};

/// These convert other games' levels. They take decoded text, and throw as `parse_maze_text` does.
MazeText parse_nsnake(std::string_view text, std::string_view source);
MazeText parse_nibbles(std::string_view text, std::string_view source);

/// The formats that can be read: ours, nSnake's and GNOME Nibbles'.
std::span<const MazeFormat> maze_formats();

/// Whether a file's name ends in the extension of one of those formats. Here and below, that may be
/// followed by the `.txt` that Notepad adds.
bool is_maze_file(std::string_view name);

/// Whether a file of this name is read as one of ours, and not as another game's.
bool is_own_format(std::string_view name);

/// A file's name without its extension.
std::string maze_stem(std::string_view file_name);

/// The parts of our format: a comment, a `key = value` line, and the tile that a character draws.
bool is_maze_comment(std::string_view line);
std::optional<KeyValue> parse_maze_key(std::string_view line);
std::optional<char> tile_for(char32_t character);

/// The code points of a row. A very long row is cut, but stays longer than a maze's may be.
std::u32string row_characters(std::string_view line);

/// Reads a file's bytes in the format that the extension of `source` names; ours if it names none.
/// Throws Error, naming `source`, the line and the cause.
MazeText parse_maze_text(std::string_view bytes, std::string_view source);

/// The same, and also throws if the grid is not a maze.
MazeFile parse_maze(std::string_view bytes, std::string_view source);

/// The maze in our format: the header, a blank line and the grid, with the comments among them.
std::string format_maze(const MazeText& maze);

}  // namespace serpiente
