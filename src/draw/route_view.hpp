#pragma once

#include <vector>

#include "draw/board_view.hpp"

namespace serpiente {

/// Draws the autopilot's planned route as a dotted line. Each cell holds its own dots, so
/// the line needs no special case at an edge or a portal, and a step repaints only its ends.
class RouteView {
public:
    void update(const Frame& frame, Damage& damage);
    void paint(Canvas canvas, Color color, float roundness) const;

private:
    Grid grid_;
    std::vector<std::uint8_t> sides_;  // For each cell, the Direction bits of the sides crossed.
};

}  // namespace serpiente
