#pragma once

#include "formats/maze_file.hpp"

// Other games' levels, converted to ours. Each takes decoded text, and throws Error, naming
// `source`, the line and the cause.

namespace serpiente {

MazeText parse_nsnake(std::string_view text, std::string_view source);
MazeText parse_nibbles(std::string_view text, std::string_view source);

}  // namespace serpiente
