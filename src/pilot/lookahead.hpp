#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "pilot/twist_moves.hpp"

namespace serpiente {

/// The board as it would be after some trial steps of the pilot's own snake.
///
/// The board is not copied. Every cell of a body records the step on which the head entered it, and
/// the tail leaves cells in the same order, so a subtraction tells when a cell will be free. Other
/// snakes' tails move on, but their heads stay where they are, and no new item appears.
class Lookahead {
public:
    static constexpr int never = std::numeric_limits<int>::max() / 2;

    /// Starts from the game as it stands. Call it first, and again whenever the game has changed.
    /// A pilot that `takes_risks` will eat a toadstool, or push a crate any way, to get to food.
    void reset(PlayerView view, bool takes_risks = false);

    [[nodiscard]] const PlayerView& view() const { return *view_; }  // NOLINT(*-optional-access)
    [[nodiscard]] Cell head() const { return states_.back().step.cell; }
    [[nodiscard]] Direction heading() const { return states_.back().step.direction; }

    /// Where a head that has come by `from` lands if it goes on this way. Nothing if that is a
    /// reversal, or if a twist forbids it.
    [[nodiscard]] std::optional<Cell> next(WalkStep from, Direction direction) const {
        if (direction == !from.direction) return std::nullopt;
        return twists_ ? twists_->next(from, direction) : view().maze().next(from.cell, direction);
    }

    /// On which step from here the head may first enter a cell: 0 if it is free, `never` for a
    /// wall. A `margin` allows for that much unforeseen growth.
    [[nodiscard]] int steps_until_free(Cell cell, int margin = 0) const {
        if (is_own(cell)) return steps_until_own_tail_leaves(cell, margin);
        const Content content = view().board().content(cell);
        if (content == Content::snake) return steps_until_other_tail_leaves(cell);
        if (content == Content::obstacle) return view().item_at(cell) != nullptr ? never : 0;
        return content == Content::wall ? never : 0;
    }

    /// Whether the snake's own body lies on a cell.
    [[nodiscard]] bool is_own(Cell cell) const { return entered(cell) >= states_.back().tail; }

    /// The growth that entering a cell brings. To be safe, each cell of a large item counts.
    [[nodiscard]] int growth_at(Cell cell) const {
        const Item* item = view().item_met_at(cell);
        return item != nullptr && tried_[cell] == not_entered
                   ? meal_of(*item, view().rules()).growth
                   : 0;
    }

    /// Whether the snake should go to this cell to meet a flying apple.
    [[nodiscard]] bool is_meeting_place(Cell cell) const {
        return std::ranges::find(meeting_places_, cell) != meeting_places_.end();
    }

    /// Whether another snake's head could enter this cell on the game's next step, and kill it
    /// there.
    [[nodiscard]] bool is_contested(Cell cell) const;

    /// Whether a snake would survive meeting the other head-on, as a longer one does in
    /// Battlesnake.
    [[nodiscard]] bool would_beat(const Snake& snake, const Snake& other) const;

    /// Takes one more trial step, unless it is a crash or a reversal.
    bool try_step(Direction direction);

    /// Swaps the snake's head and tail, as a trial step. It can be done once.
    void turn_round();

    /// Takes as much of a walk as can be done, and tells whether that was all of it.
    bool try_walk(std::span<const WalkStep> walk);

    /// Whether all of a walk could be done from here. Its steps are taken back.
    bool can_walk(std::span<const WalkStep> walk);

    /// Takes back all but the first `steps` trial steps.
    void rewind(int steps = 0);

private:
    static constexpr int not_entered = std::numeric_limits<int>::min();

    /// The snake after a trial step.
    struct State {
        WalkStep step;
        int head = 0;  // The step on which the head entered its cell, as a Track counts it.
        int tail = 0;  // The same for the cell where the tail is.
        int growth = 0;
        int overwritten = not_entered;  // What `tried_` held for the head's cell.
    };

    [[nodiscard]] int steps_tried() const { return static_cast<int>(states_.size()) - 1; }

    /// The step on which the snake's own head, or its mirror image's, last entered a cell.
    [[nodiscard]] int entered(Cell cell) const {
        return twists_ ? entered_with_twists(cell) : entered_by_own_head(cell);
    }
    [[nodiscard]] int entered_with_twists(Cell cell) const;
    [[nodiscard]] int entered_by_own_head(Cell cell) const {
        if (tried_[cell] != not_entered) return tried_[cell];
        if (view().board().content(cell) != Content::snake) return not_entered;
        const Track& track = view().board().track(cell);
        return track.owner == view().id() ? track.entered : not_entered;
    }

    [[nodiscard]] int steps_until_own_tail_leaves(Cell cell, int margin) const;
    [[nodiscard]] int steps_until_other_tail_leaves(Cell cell) const;

    std::optional<PlayerView> view_;      // Empty only before the first `reset`.
    std::vector<State> states_;           // The real one, then one for each trial step.
    std::vector<int> tried_;              // For each cell, the last trial step that entered it.
    std::unique_ptr<TwistMoves> twists_;  // Null in a game that has none.
    std::vector<Cell> meeting_places_;
    std::optional<int> turned_round_;  // The trial step on which it did, if it has.
};

}  // namespace serpiente
