#pragma once

#include <fmt/chrono.h>

#include <ctime>
#include <string>

#include "play/time.hpp"

namespace serpiente {

/// A clock that never goes back and that runs on while the machine is suspended, so that the game
/// sees a suspension as the stall that it is.
inline TimePoint clock_now() {
#if defined(__linux__)
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return TimePoint(std::chrono::seconds(now.tv_sec) + Duration(now.tv_nsec));
#else
    return std::chrono::steady_clock::now();
#endif
}

/// The date and time in UTC, as recordings write it.
inline std::string utc_now() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

}  // namespace serpiente
