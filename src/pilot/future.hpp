#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "pilot/view.hpp"

namespace serpiente {

/// One step of a plan: which way, and where that lands.
struct Stride {
    Direction direction = Direction::none;
    Cell cell = 0;
};

using Walk = std::vector<Stride>;

/// The most growth that one item can bring.
constexpr int largest_meal(const Rules& rules) {
    return std::max(rules.growth, rules.extras ? Extra{}.growth() : 0);
}

/// The board as it will be after some imagined steps of one's own snake.
///
/// Nothing is copied. Every cell of a body knows on which step the head entered it, and the tail
/// leaves cells in the same order, so when a cell will be free is a subtraction. Of other snakes,
/// only the tails are imagined to move; and no new food falls.
class Future {
public:
    static constexpr int never = std::numeric_limits<int>::max() / 2;

    /// Starts again from the present. The game must stand still while this is in use.
    void reset(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] Cell head() const { return moments_.back().stride.cell; }
    [[nodiscard]] Direction heading() const { return moments_.back().stride.direction; }

    /// How many steps have been imagined.
    [[nodiscard]] int elapsed() const { return static_cast<int>(moments_.size()) - 1; }

    /// On which step from now the head may first enter a cell: 0 if it is free, `never` for a wall.
    /// A `margin` allows for that much unforeseen growth.
    [[nodiscard]] int wait(Cell cell, int margin = 0) const {
        if (is_own(cell)) return own_wait(cell, margin);
        const Content content = board_->content(cell);
        if (content == Content::snake) return others_wait(cell);
        return content == Content::wall ? never : 0;
    }

    /// Whether one's own body lies on a cell.
    [[nodiscard]] bool is_own(Cell cell) const { return entered(cell) >= moments_.back().tail; }

    /// The growth that entering a cell brings. Each corner of an apple counts, to be safe.
    [[nodiscard]] int gain(Cell cell) const {
        const Content content = board_->content(cell);
        return content == Content::food || content == Content::extra ? item_gain(cell) : 0;
    }

    /// Whether another snake's head could enter this cell on the game's next step.
    [[nodiscard]] bool is_contested(Cell cell) const;

    /// Imagines one more step, unless it is a crash or a reversal.
    bool go(Direction direction);

    /// Imagines as much of a walk as can be done, and tells whether that was all of it.
    bool follow(std::span<const Stride> walk);

    /// Takes back all but the first `steps` imagined steps.
    void rewind(int steps = 0);

private:
    static constexpr int not_entered = std::numeric_limits<int>::min();

    /// The snake after an imagined step.
    struct Moment {
        Stride stride;
        int tail = 0;  // The step on which the head entered the cell where the tail is now.
        int growth = 0;
        int overwritten = not_entered;  // What `imagined_` held for the head's cell.
    };

    /// The step on which one's own head last entered a cell.
    [[nodiscard]] int entered(Cell cell) const {
        if (imagined_[cell] != not_entered) return imagined_[cell];
        if (board_->content(cell) != Content::snake) return not_entered;
        const Track& track = board_->track(cell);
        return track.owner == view_->index() ? track.entered : not_entered;
    }

    [[nodiscard]] int own_wait(Cell cell, int margin) const;
    [[nodiscard]] int others_wait(Cell cell) const;
    [[nodiscard]] int item_gain(Cell cell) const;

    const View* view_ = nullptr;
    const Board* board_ = nullptr;
    std::vector<Moment> moments_;  // The present, then one for each imagined step.
    std::vector<int> imagined_;    // For each cell, the last imagined step that entered it.
};

}  // namespace serpiente
