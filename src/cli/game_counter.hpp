#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <string_view>
#include <utility>

#include "cli/system.hpp"

namespace serpiente {

/// Counts games on one line of standard error, at most once a second. A quick run stays silent.
class GameCounter {
public:
    /// `detail` follows the count.
    void show(int done, int games, std::string_view detail = {}) {
        const auto now = std::chrono::steady_clock::now();
        if (done == games ? width_ == 0 : now - shown_at_ < std::chrono::seconds(1)) return;
        shown_at_ = now;
        const std::string line = fmt::format("{} of {} games played{}", done, games, detail);
        os::write(stderr, fmt::format("\r{:<{}}", line, std::exchange(width_, line.size())));
    }

    /// Call this before anything else is printed.
    void end_line() {
        if (std::exchange(width_, 0) > 0) os::write(stderr, "\n");
    }

private:
    std::size_t width_ = 0;  // Of the line that is shown, which the next must cover.
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
};

}  // namespace serpiente
