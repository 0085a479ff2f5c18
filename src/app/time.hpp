#pragma once

#include <chrono>
#include <optional>

namespace serpiente {

/// A moment, counted from any fixed start, or a length of time. Nothing in app/ or draw/ reads a
/// clock: the front end passes the time in, so tests never sleep.
using Time = std::chrono::nanoseconds;

using namespace std::chrono_literals;

constexpr float seconds(Time time) { return std::chrono::duration<float>(time).count(); }

/// The sooner of two deadlines, either of which may be "never".
constexpr std::optional<Time> sooner(std::optional<Time> a, std::optional<Time> b) {
    return !b || (a && *a < *b) ? a : b;
}

}  // namespace serpiente
