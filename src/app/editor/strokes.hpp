#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/direction.hpp"

namespace serpiente {

enum class Tool : std::uint8_t { pencil, line, rectangle, fill, eraser, start, portal, exit };
inline constexpr int tool_count = static_cast<int>(Tool::exit) + 1;

/// Which copies of a stroke are made, as bits. Starts and portals are never mirrored.
enum class Mirror : std::uint8_t { none = 0, left_right = 1, top_bottom = 2, both = 3 };

/// One use of a tool, from where it went down to where it is now.
struct Stroke {
    Tool tool = Tool::pencil;
    Mirror mirror = Mirror::none;
    bool erases = false;  ///< Whether it lays floor in place of what the tool usually lays.
    std::vector<Point> path;
};

/// A line of cells that share sides and not just corners, so that a wall has no gaps.
std::vector<Point> line_cells(Point from, Point to);

/// Draws a stroke on the rows of a grid, inside which all of its path must lie.
void draw_stroke(const Stroke& stroke, std::vector<std::string>& rows);

/// Gives the grid a new size. A solid wall on the right or at the bottom moves with that edge.
void resize_grid(std::vector<std::string>& rows, Point size);

}  // namespace serpiente
