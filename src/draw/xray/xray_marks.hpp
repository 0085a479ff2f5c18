#pragma once

#include "app/ui/xray.hpp"
#include "draw/paint/canvas.hpp"

// The X-ray's colours, which are the same in every theme, and its marks on one cell.

namespace serpiente {

namespace xray_color {
inline constexpr Color paper = rgb(0x0A1830);
inline constexpr Color raised = rgb(0x16294B);
inline constexpr Color line = rgb(0x35568C);
inline constexpr Color text = rgb(0xF4F8FF);
inline constexpr Color muted = rgb(0xA3B9DE);
inline constexpr Color bit =
    rgb(0x63D6FF);  ///< Of directions, and of the bits that stand for them.
inline constexpr Color fifth_bit = rgb(0xFFCE47);

constexpr Color of(XrayTopic topic) {
    if (topic == XrayTopic::none) return text;
    return topic == XrayTopic::neck ? rgb(0xFF85C2) : rgb(0x86F29B);
}
}  // namespace xray_color

/// An arrow about `size` pixels long.
void paint_xray_arrow(Canvas canvas, Vec centre, float size, Direction way, Color color);

/// A section's code on a badge that fills `area`, in gold if it has the fifth bit.
void paint_section_badge(Canvas canvas, Rect area, Section section);

/// The point that marks a cell's way out, with its tip at `tip`.
void paint_way_out(Canvas canvas, Vec tip, float size, Direction way);

/// Dims a cell, and marks it with as much as its size allows.
void paint_xray_cell(Canvas canvas, Rect area, XrayCell cell);

}  // namespace serpiente
