#pragma once

#include "core/twist_set.hpp"
#include "core/twists/powers.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/style.hpp"

// The twists' drawings. Each is centred on its pen's origin, is about one unit across, and stays
// within one unit of the origin. PictureCache adds their outlines. A `phase` runs from 0 to 1.

namespace serpiente {

namespace art_color {
inline constexpr Color ink = rgb(0x251A38);
inline constexpr Color cream = rgb(0xFFFBEA);
inline constexpr Color gold = rgb(0xFFD044);
inline constexpr Color red = rgb(0xFF3B3B);
inline constexpr Color wood = rgb(0xDDA05A);
inline constexpr Color stone = rgb(0xB4B8C4);
inline constexpr Color steel = rgb(0xC9DCF2);
inline constexpr Color venom = rgb(0xB548F0);
inline constexpr Color mould = rgb(0x75702B);
}  // namespace art_color

// pair_art.cpp: things that come in twos, which match in both colour and emblem.
Color pair_color(int look);
void paint_key(const Pen& pen, int look);
void paint_lock(const Pen& pen, int look, const SmoothStyle& style);
void paint_crate(const Pen& pen, int look);
void paint_crate_mark(const Pen& pen, int look);
void paint_pair_badge(const Pen& pen, int look);
void paint_warp_hole(const Pen& pen, int look, float phase);

// hazard_art.cpp
void paint_stone(const Pen& whole, bool mirrored);
/// `links` has the Direction bits of the sides on which the statue goes on.
void paint_statue(const Pen& pen, unsigned links, int cracks);
void paint_mine(const Pen& pen, int fuse);
void paint_danger_cell(const Pen& pen, int fuse);
void paint_blast(const Pen& pen, float phase);
void paint_toadstool(const Pen& pen);
void paint_rotten_fruit(const Pen& pen);

// apple_art.cpp: what is added to an apple.
void paint_shields(const Pen& pen, unsigned sides);
void paint_wings(const Pen& pen, float phase);
/// The magnet's open end points along x.
void paint_magnet(const Pen& pen, Color color);
void paint_magnet_pull(const Pen& pen, float phase);
void paint_rot_warning(const Pen& pen, float life);
void paint_halo(const Pen& pen);

// sign_art.cpp. Those that have a direction point along x.
void paint_numeral(const Pen& pen, int number, Color color);
void paint_floor_arrow(const Pen& pen, Color color);
void paint_pointer(const Pen& pen);
void paint_ring(const Pen& pen);
void paint_speed_lines(const Pen& pen, float phase);
void paint_bubbles(const Pen& pen, float phase);
void paint_lotus(const Pen& pen);
void paint_u_turn(const Pen& pen, Color color);
Color power_color(powers::Power power);
/// A power's badge, inside a ring that shows the part of its life that is left.
void paint_power(const Pen& pen, powers::Power power, float life);

// icon_art.cpp
void paint_twist_symbol(const Pen& pen, TwistId twist);

/// A square with round corners, `half` from its centre to each side.
inline void paint_round_square(const Pen& pen, Vec centre, float half, float radius,
                               const Ink& ink) {
    constexpr int steps = 6;
    std::vector<Vec> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const float from = pi / 2 * real(corner);
        const Vec pivot =
            centre + Vec::at_angle(from + pi / 4) * (Vec{1, 1}.length() * (half - radius));
        for (int i = 0; i <= steps; ++i)
            corners.push_back(pivot + Vec::at_angle(from + pi / 2 * real(i) / steps) * radius);
    }
    pen.polygon(corners, ink);
}

}  // namespace serpiente
