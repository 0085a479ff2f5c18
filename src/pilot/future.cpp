#include "pilot/future.hpp"

#include <algorithm>
#include <cstdint>

namespace serpiente {
namespace {

/// Growth beyond the size of the largest board changes nothing, and must not overflow a sum.
int bounded_growth(std::int64_t growth) {
    return static_cast<int>(std::min<std::int64_t>(growth, max_growth));
}

}  // namespace

void Future::reset(const View& view) {
    rewind();
    view_ = &view;
    board_ = &view.board();
    imagined_.resize(view.maze().cell_count(), not_entered);

    const Snake& self = view.self();
    moments_.assign(1, {.stride = {self.heading, self.head},
                        .tail = board_->track(self.tail).entered,
                        .growth = bounded_growth(self.growth)});
}

bool Future::is_contested(Cell cell) const {
    return std::ranges::any_of(view_->snakes(), [&](const Snake& other) {
        if (&other == &view_->self() || !other.alive()) return false;
        return std::ranges::any_of(all_directions, [&](Direction direction) {
            return direction != !other.heading && view_->maze().next(other.head, direction) == cell;
        });
    });
}

bool Future::go(Direction direction) {
    const Cell cell = view_->maze().next(head(), direction);
    if (direction == !heading() || wait(cell) > 1) return false;

    Moment next = moments_.back();
    next.stride = {direction, cell};
    next.overwritten = imagined_[cell];
    next.growth = bounded_growth(next.growth + gain(cell));
    if (next.growth > 0) {
        --next.growth;
    } else {
        ++next.tail;
    }
    moments_.push_back(next);
    imagined_[cell] = view_->steps() + elapsed();
    return true;
}

bool Future::follow(std::span<const Stride> walk) {
    return std::ranges::all_of(walk, [&](const Stride& stride) { return go(stride.direction); });
}

void Future::rewind(int steps) {
    while (elapsed() > steps) {
        imagined_[head()] = moments_.back().overwritten;
        moments_.pop_back();
    }
}

int Future::own_wait(Cell cell, int margin) const {
    const Rules& rules = view_->rules();
    const Moment& now = moments_.back();
    const int steps = entered(cell) - now.tail + now.growth + (rules.tail_is_free ? 1 : 2);

    // A food that adds one cell cannot close the way to the very tip of the tail: it makes the
    // snake longer only by the free cell that it lay on.
    return steps == 1 && largest_meal(rules) <= 1 ? steps : steps + margin;
}

int Future::others_wait(Cell cell) const {
    const Track& track = board_->track(cell);
    if (track.owner == view_->index()) return 0;  // One's own tail is imagined to have left.

    const Snake& other = view_->snakes()[track.owner];
    const int behind = track.entered - board_->track(other.tail).entered;
    return std::max(0, behind + bounded_growth(other.growth) + 2 - elapsed());
}

int Future::item_gain(Cell cell) const {
    if (imagined_[cell] != not_entered) return 0;
    const auto& extra = view_->extra();
    return extra && extra->cell == cell ? extra->growth() : view_->rules().growth;
}

}  // namespace serpiente
