#pragma once

#include <algorithm>

#include "play/time.hpp"

// Sources: this does the job of Con Clase's timer, and of XSnake's `usleep`.

namespace serpiente {

/// Decides when each step is due. It knows nothing of the game: `period` is the time from one step
/// to the next.
class Pacer {
public:
    /// A step later than this does not try to make up the time, so the next is not hurried.
    static constexpr Duration catch_up_limit = 40ms;

    /// Makes the first step due at `time`.
    void start(TimePoint time) { due_ = batch_time_ = time; }
    [[nodiscard]] TimePoint due() const { return due_; }

    /// Counts a step taken at `now`. The next follows from when this one was due and not from the
    /// clock, so small delays never add up.
    void count_step(TimePoint now, Duration period) {
        const bool too_late = now - due_ > std::min(catch_up_limit, period * 7 / 8);
        schedule((too_late ? now : due_) + period);
    }
    void schedule(TimePoint next) { due_ = next; }

    // A game that no person steers can run faster than pictures are shown, so it steps in batches.

    /// The most steps to take now. The front end calls again with the same `now` until none is due
    /// or its time is spent, and each call allows about a quarter more. Steps that are still due
    /// at a new `now` are dropped.
    int begin_batch(TimePoint now) {
        if (now != batch_time_) {
            due_ = std::max(due_, batch_time_);
            if (now - due_ > longest_frame) due_ = now;
            batch_time_ = now;
            batch_size_ = 0;
        }
        batch_size_ += batch_size_ / 4 + 1;
        return batch_size_;
    }

    /// Whether the last batch left steps that were due.
    [[nodiscard]] bool is_behind() const { return due_ <= batch_time_; }
    [[nodiscard]] TimePoint next_batch() const {
        return std::max(due_, batch_time_ + batch_interval);
    }

private:
    /// Steps that come faster than this are taken several at a time.
    static constexpr Duration batch_interval = 8ms;

    /// A front end that is away for longer than this has stalled, and is not merely slow to draw.
    static constexpr Duration longest_frame = 1s;

    TimePoint due_;
    TimePoint batch_time_;  // The moment that the batches are catching up with.
    int batch_size_ = 0;
};

}  // namespace serpiente
