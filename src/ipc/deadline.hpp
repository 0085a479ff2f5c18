#pragma once

#include <algorithm>
#include <chrono>

namespace serpiente {

/// The moment, on the real clock, at which a wait for another program is given up.
using Deadline = std::chrono::steady_clock::time_point;

/// When a wait that another thread may cut short should next look whether it has.
inline Deadline next_cancel_check(Deadline deadline) {
    return std::min(deadline, Deadline::clock::now() + std::chrono::milliseconds(100));
}

}  // namespace serpiente
