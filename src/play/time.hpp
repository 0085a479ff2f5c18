#pragma once

#include <chrono>
#include <optional>

namespace serpiente {

using Duration = std::chrono::nanoseconds;

/// A moment, counted from any fixed start. The front end reads the clock and passes the time in,
/// so tests never sleep.
using TimePoint = std::chrono::time_point<std::chrono::steady_clock, Duration>;

using namespace std::chrono_literals;

constexpr float seconds(Duration time) { return std::chrono::duration<float>(time).count(); }

/// The sooner of two deadlines, either of which may be "never".
constexpr std::optional<TimePoint> sooner(std::optional<TimePoint> a, std::optional<TimePoint> b) {
    return !b || (a && *a < *b) ? a : b;
}

}  // namespace serpiente
