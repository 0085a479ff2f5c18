#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "play/time.hpp"

namespace serpiente::net {

/// Works out how far ahead a client must run. Each ping shows what the host's clock read when a
/// message arrived, so nothing need be known of either clock, or of the way back.
class HostClock {
public:
    /// A turn may be pressed up to a frame after its step was due.
    static constexpr Duration margin = 20ms;

    /// `arrived` is on the host's clock. While a game is shown, changes must be `gentle`.
    void add_ping(TimePoint sent, Duration arrived, bool gentle) {
        if (samples_.size() == most_samples) samples_.erase(samples_.begin());
        samples_.push_back(arrived - sent.time_since_epoch());
        const Duration wanted = slowest_usual_sample() + margin;
        // A machine that has slept is too far out for that.
        gentle = gentle && offset_ && std::chrono::abs(wanted - *offset_) < 500ms;
        offset_ = gentle ? std::clamp(wanted, *offset_ - 8ms, *offset_ + 40ms) : wanted;
    }

    /// The host's time by which a message sent `now` will almost surely be there.
    [[nodiscard]] std::optional<Duration> arrival_time(TimePoint now) const {
        return offset_ ? std::optional(now.time_since_epoch() + *offset_) : std::nullopt;
    }

private:
    static constexpr std::size_t most_samples = 20;

    /// A ping that was caught in a stall says nothing of the next, and so is left out.
    [[nodiscard]] Duration slowest_usual_sample() const {
        std::vector<Duration> sorted = samples_;
        std::ranges::sort(sorted);
        const Duration low = sorted[(sorted.size() - 1) / 4];
        const Duration middle = sorted[(sorted.size() - 1) / 2];
        return std::min(sorted.back(), middle + 4 * (middle - low) + 5ms);
    }

    std::vector<Duration> samples_;
    std::optional<Duration> offset_;
};

}  // namespace serpiente::net
