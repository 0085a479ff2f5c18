#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/maze.hpp"
#include "formats/text.hpp"

namespace serpiente {

inline constexpr std::size_t max_maze_bytes = std::size_t{2} << 20U;

/// A maze with what its file says about it.
struct MazeFile {
    std::vector<KeyValue> header;  ///< In the file's order, unknown keys too.
    std::shared_ptr<const Maze> maze;
    std::string source;          ///< What to call the file in messages.
    std::vector<int> row_lines;  ///< The line of the file that each row stands on.

    /// The value of a header key, or an empty string.
    [[nodiscard]] std::string value(std::string_view key) const;
    [[nodiscard]] std::optional<int> difficulty() const;

    /// `source:line:column: message` for a cell, or `source: message`.
    [[nodiscard]] std::string locate(std::optional<Point> at, std::string_view message) const;
};

/// Reads a `.maze` file's bytes. Throws Error, naming `source`, the line and the cause.
MazeFile parse_maze(std::string_view bytes, std::string_view source);

/// The maze in its plain form: the header, a blank line and the grid.
std::string format_maze(const MazeFile& file);

}  // namespace serpiente
