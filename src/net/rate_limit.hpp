#pragma once

#include <algorithm>

#include "play/time.hpp"

namespace serpiente::net {

/// Limits how often things may happen. Each has a cost, which is the time that should pass for it
/// on average, and they may run ahead of the clock by as much as `burst`.
class RateLimit {
public:
    explicit RateLimit(Duration burst) : burst_(burst) {}

    /// Counts one, and returns whether that is within the limit.
    [[nodiscard]] bool allow(Duration cost, TimePoint now) {
        used_until_ = std::max(used_until_, now) + cost;
        return used_until_ <= now + burst_;
    }

private:
    Duration burst_;
    TimePoint used_until_ = TimePoint::min();
};

}  // namespace serpiente::net
