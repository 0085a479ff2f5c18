#pragma once

#include <cmath>

#include "draw/paint/geometry.hpp"

// How items come and go, with twists or without.

namespace serpiente {

inline constexpr float eaten_at = 0.6F;  ///< The part of a step by which the mouth covers an item.
inline constexpr float pop_up_seconds = 0.28F;

/// An apple swells and shrinks a little while the game is played.
inline float pulse_scale(float elapsed) { return 0.95F + 0.05F * std::cos(5.5F * elapsed); }

/// An item shrinks as the mouth closes over it.
inline float eaten_scale(float progress) { return 1 - 0.6F * ramp(0.2F, eaten_at, progress); }

/// A new item grows from nothing, overshoots a little and settles.
inline float pop_up_scale_after(float elapsed) {
    const float t = elapsed / pop_up_seconds;
    return ramp(0, 0.5F, t) + 0.14F * hump((t - 0.3F) / 0.7F);
}

}  // namespace serpiente
