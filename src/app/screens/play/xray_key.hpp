#pragma once

#include "app/context.hpp"

// The key that turns the X-ray on and off, for the screens that have it.

namespace serpiente {

inline Hint xray_hint(const Context& context) {
    return context.keys.hint({Action::xray}, context.xray ? tr("Hide X-ray") : tr("X-ray"));
}

/// Returns whether `input` was that key.
inline bool handle_xray_key(Context& context, Input input) {
    if (input.action != Action::xray) return false;
    if (!input.repeat) context.xray = !context.xray;
    return true;
}

}  // namespace serpiente
