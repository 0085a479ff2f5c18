#pragma once

#include <chrono>

namespace serpiente {

/// The moment, on the real clock, at which a wait for another program is given up.
using Deadline = std::chrono::steady_clock::time_point;

}  // namespace serpiente
