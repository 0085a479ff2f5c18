#pragma once

#include <cmath>
#include <deque>

#include "play/time.hpp"

namespace serpiente {

/// The speed of a finger that drags a list, which carries the list on once the finger lifts.
/// Distances are in points.
class Fling {
public:
    /// The finger is at this height. Call it also as the finger lifts.
    void track(float y, TimePoint now) {
        samples_.push_back({y, now});
        while (now - samples_.front().at > memory) samples_.pop_front();
    }

    void release() {
        const float elapsed = seconds(samples_.back().at - samples_.front().at);
        speed_ = elapsed > 0 ? (samples_.back().y - samples_.front().y) / elapsed : 0;
        advanced_at_ = samples_.back().at;
    }

    [[nodiscard]] bool gliding() const { return std::abs(speed_) > least_speed; }

    /// How far the list has glided since the last call. It is the same at any frame rate.
    float advance(TimePoint now) {
        const float lost = speed_ * (1 - std::exp(-seconds(now - advanced_at_) / decay_seconds));
        speed_ -= lost;
        advanced_at_ = now;
        return lost * decay_seconds;
    }

private:
    struct Sample {
        float y = 0;
        TimePoint at;
    };

    static constexpr Duration memory = 100ms;
    static constexpr float decay_seconds = 0.35F;
    static constexpr float least_speed = 30;  // In points a second.

    std::deque<Sample> samples_;
    float speed_ = 0;
    TimePoint advanced_at_;
};

}  // namespace serpiente
