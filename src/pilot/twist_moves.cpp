#include "pilot/twist_moves.hpp"

#include "core/twists/arrows.hpp"
#include "core/twists/common/distances.hpp"
#include "core/twists/crates.hpp"
#include "core/twists/warp.hpp"

namespace serpiente {

TwistMoves::TwistMoves(PlayerView view, bool takes_risks) : view_(view), takes_risks_(takes_risks) {
    for (const Direction direction : all_directions)
        first_moves_[ordinal(direction)] = view.predict_move(direction);
    for (const Item& crate : view.items(ItemKind::crate))
        useful_pushes_[crate.cell] = crates::useful_pushes(view.board(), crate);
}

std::optional<Cell> TwistMoves::next(WalkStep from, Direction direction) const {
    const Maze& maze = view_.maze();
    const Cell cell = maze.next(from.cell, direction);
    if (!may_enter(cell, direction)) return std::nullopt;
    if (view_.has(TwistId::mirror) &&
        (maze.opposite(cell) == cell || !may_enter(maze.opposite(cell), !direction)))
        return std::nullopt;

    // The game itself judges the very next step.
    if (from.cell == view_.self().head && from.direction == view_.self().heading) {
        const Move& move = first_moves_[ordinal(direction)];
        if (move.crash != Crash::none || move.direction != direction) return std::nullopt;
        return move.stands ? cell : move.target;
    }

    if (arrow_forbids(from, direction)) return std::nullopt;
    const bool turns_for_nothing =
        direction != from.direction && view_.item_met_at(cell) == nullptr;
    if (view_.has(TwistId::mines) && turns_for_nothing && share_a_mine(from.cell, cell))
        return std::nullopt;
    const Cell twin = view_.has(TwistId::warp) ? warp::landing(view_.board(), cell) : cell;
    return view_.item_at(cell) != nullptr && view_.item_at(twin) != nullptr ? twin : cell;
}

bool TwistMoves::may_enter(Cell cell, Direction direction) const {
    const Item* item = view_.item_at(cell);
    if (item == nullptr) return true;
    if (item->kind == ItemKind::toadstool) return takes_risks_;
    if (item->kind == ItemKind::crate) {  // One that no push helps is best broken.
        const unsigned pushes = useful_pushes_.at(cell);
        return pushes == 0 || takes_risks_ || (pushes & bits(direction)) != 0;
    }
    return !is_obstacle(item->kind) && !item->is_shielded_from(direction);
}

/// Arrows are known even in the dark, since each was made under a head.
bool TwistMoves::arrow_forbids(WalkStep from, Direction direction) const {
    const Direction arrow = arrows::way_at(view_.board(), from.cell);
    if (arrow == Direction::none || arrow == direction || arrow == !from.direction) return false;
    const Item* ahead = view_.item_at(view_.maze().next(from.cell, arrow));
    return ahead == nullptr || !is_obstacle(ahead->kind);
}

bool TwistMoves::share_a_mine(Cell from, Cell to) const {
    return std::ranges::any_of(ring_round(view_.maze(), from), [&](Cell cell) {
        const Item* item = view_.item_met_at(cell);
        return item != nullptr && item->kind == ItemKind::mine &&
               are_touching(view_.maze(), cell, to);
    });
}

}  // namespace serpiente
