#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/maze_file.hpp"
#include "formats/recording.hpp"

// A link holds a whole game or maze after its `#`, which a browser sends to no server.
// docs/formats.md has the encoding.

namespace serpiente {

inline constexpr int link_version = 1;

/// The most characters that may follow the `#`.
inline constexpr std::size_t max_link_length = 1'000'000;

/// What a link begins with if there is no site for it to lead to.
inline constexpr std::string_view link_scheme = "serpiente:";

/// What messages call a link, which would be too long to print.
inline constexpr std::string_view link_source = "link";

/// These make a link to the site at `base`, which may be empty. They throw Error if the link would
/// be past a limit. A maze with no name takes that of its file.
std::string game_link(const Recording& game, std::string_view base);
std::string maze_link(const MazeText& maze, std::string_view base);

/// Whether text is meant as a link, though it may be cut short or damaged. Here and below, there
/// may be other words around the link, and it may be percent-encoded or broken into lines.
bool is_link(std::string_view text);
bool is_maze_link(std::string_view text);

/// These give the text of the file that a link stands for. They throw Error if the link is cut
/// short, damaged, too large, from a newer release, or of the other kind.
std::string linked_recording(std::string_view link);
std::string linked_maze(std::string_view link);

}  // namespace serpiente
