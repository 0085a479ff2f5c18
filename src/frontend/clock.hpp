#pragma once

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <string>

#include "formats/day.hpp"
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
    const std::chrono::sys_seconds now{std::chrono::seconds(std::time(nullptr))};
    const Day today = std::chrono::floor<std::chrono::days>(now);
    const std::chrono::hh_mm_ss time(now - today);
    return fmt::format("{}T{:02}:{:02}:{:02}Z", format_day(today), time.hours().count(),
                       time.minutes().count(), time.seconds().count());
}

}  // namespace serpiente
