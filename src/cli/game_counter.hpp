#pragma once

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "cli/system.hpp"

namespace serpiente {

/// Counts games on one line of standard error, at most once a second. A quick run stays silent.
class GameCounter {
public:
    void show(int done, int games) {
        const auto now = std::chrono::steady_clock::now();
        if (done == games ? !line_is_open_ : now - shown_at_ < std::chrono::seconds(1)) return;
        line_is_open_ = true;
        shown_at_ = now;
        os::write(stderr, fmt::format("\r{} of {} games played", done, games));
    }

    /// Call this before anything else is printed.
    void end_line() {
        if (std::exchange(line_is_open_, false)) os::write(stderr, "\n");
    }

private:
    bool line_is_open_ = false;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
};

}  // namespace serpiente
