#include "play/seat.hpp"

#include <algorithm>

namespace serpiente {

RecordingSeat::RecordingSeat(const std::deque<Recording::Turn>& turns, int steps)
    : next_(std::ranges::upper_bound(turns, steps, {}, &Recording::Turn::step)),
      end_(turns.end()) {}

Commands RecordingSeat::commands_for(int step) {
    while (next_ != end_ && next_->step < step) ++next_;
    return next_ != end_ && next_->step == step ? next_->commands : Commands{};
}

}  // namespace serpiente
