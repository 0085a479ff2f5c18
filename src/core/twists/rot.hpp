#pragma once

#include "core/item.hpp"

namespace serpiente::rot {

inline constexpr int warning_steps = 8;

/// Whether an item is an apple that is about to rot. It blinks to say so.
constexpr bool is_going_off(const Item& item) {
    return item.kind == ItemKind::food && item.life > 0 && item.life <= warning_steps;
}

}  // namespace serpiente::rot
