#pragma once

#include <cstddef>
#include <vector>

#include "core/direction.hpp"

// Sources: `replace` is Con Clase's wanted direction, and XSnake's `tecla`. The queue is ours.

namespace serpiente {

/// The turns that one player has asked for and the snake has yet to make, one for each step.
class TurnQueue {
public:
    /// Enough for any deliberate manoeuvre, and few enough that mashed keys are soon forgotten.
    static constexpr std::size_t capacity = 3;

    /// Queues `wanted` if it is a turn from the way that the snake will be going by then.
    void push(Direction wanted, Direction heading) {
        const Direction by_then = turns_.empty() ? heading : turns_.back();
        if (is_turn(by_then, wanted) && turns_.size() < capacity) turns_.push_back(wanted);
    }

    /// Makes `wanted` the only request.
    void replace(Direction wanted, Direction heading) {
        clear();
        push(wanted, heading);
    }

    /// The command for the next step.
    [[nodiscard]] Direction front() const {
        return turns_.empty() ? Direction::none : turns_.front();
    }

    [[nodiscard]] const std::vector<Direction>& turns() const { return turns_; }

    Direction pop() {
        const Direction command = front();
        if (!turns_.empty()) turns_.erase(turns_.begin());
        return command;
    }

    void clear() { turns_.clear(); }

private:
    std::vector<Direction> turns_;
};

}  // namespace serpiente
