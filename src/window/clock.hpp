#pragma once

#include <ctime>

#include "app/time.hpp"

namespace serpiente {

/// A clock that never goes back and that runs on while the machine is suspended, so that the game
/// sees a suspension as the stall that it is.
inline Time clock_now() {
#if defined(__linux__)
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return std::chrono::seconds(now.tv_sec) + Time(now.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

}  // namespace serpiente
