#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/maze_entry.hpp"

namespace serpiente {

/// A maze that is compiled into the program, and has yet to be parsed. Parsing them all would take
/// 3 ms and 0.7 MiB, so the one that is wanted is found by its header.
struct MazeAsset {
    std::string_view id;
    std::string_view text;

    /// The value of a header key, or an empty string.
    [[nodiscard]] std::string value(std::string_view key) const;
    [[nodiscard]] MazeEntry parse() const;
};

/// Those in a folder of assets/, such as `mazes/`.
std::vector<MazeAsset> maze_assets(std::string_view folder);

}  // namespace serpiente
