#pragma once

#include "app/ui/xray.hpp"
#include "draw/paint/canvas.hpp"

// The X-ray's colours, which are the same in every theme, and its two kinds of arrow.

namespace serpiente {

namespace xray_color {
inline constexpr Color paper = rgb(0x0A1830);
inline constexpr Color raised = rgb(0x16294B);
inline constexpr Color line = rgb(0x35568C);
inline constexpr Color text = rgb(0xF4F8FF);
inline constexpr Color muted = rgb(0xA3B9DE);
inline constexpr Color bit = rgb(0x63D6FF);  ///< Of directions, and of their bits.
inline constexpr Color fifth_bit = rgb(0xFFCE47);
inline constexpr Color floor = rgb(0x06122E);
inline constexpr Color wall = rgb(0x274784);
inline constexpr Color hazard = rgb(0xC2405A);
inline constexpr Color food = rgb(0xE03A34);
inline constexpr std::array<Color, max_snakes> snakes{bit,           rgb(0xFFA866), rgb(0x8FA8FF),
                                                      rgb(0xFF9DCB), rgb(0xDDDBC4), rgb(0xB5A3CC)};

constexpr Color of(XrayTopic topic) {
    if (topic == XrayTopic::none) return text;
    return topic == XrayTopic::neck ? rgb(0xFF85C2) : rgb(0x86F29B);
}
}  // namespace xray_color

/// An arrow about `size` pixels long.
void paint_xray_arrow(Canvas canvas, Vec centre, float size, Direction way, Color color);

/// The point that marks a cell's way out, with its tip at `tip`.
void paint_way_out(Canvas canvas, Vec tip, float size, Direction way, Color color);

}  // namespace serpiente
