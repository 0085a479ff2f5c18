#pragma once

#include "play/time.hpp"

namespace serpiente {

/// Allows one picture for each frame of the display. With vsync, any more would make the program
/// wait for the display while steps fall due.
class FramePacer {
public:
    /// The soonest that another picture may be shown. An urgent one, such as the answer to a key,
    /// may be a frame early, and then takes the place of that frame's.
    [[nodiscard]] TimePoint next_picture(bool urgent) const {
        return urgent ? next_ - period_ : next_;
    }

    /// Counts a picture, on a display whose frames last `period`.
    void count_picture(TimePoint now, Duration period) {
        // A picture that is a little late does not delay those after it.
        next_ = (now - next_ < period ? next_ : now) + period;
        period_ = period;
    }

private:
    TimePoint next_;
    Duration period_{};
};

}  // namespace serpiente
