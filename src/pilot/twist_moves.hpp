#pragma once

#include <array>
#include <map>
#include <optional>

#include "pilot/player_view.hpp"
#include "pilot/walk.hpp"

namespace serpiente {

/// Where a pilot may step in a game with twists, leaving aside the bodies of snakes. It keeps off
/// obstacles and shields, obeys arrows, pushes a crate only towards its mark, and does not linger
/// by a mine.
class TwistMoves {
public:
    /// Unless it `takes_risks`, it keeps off toadstools too.
    TwistMoves(PlayerView view, bool takes_risks);

    /// Where a head that has come by `from` lands if it goes on this way; nothing if it should not.
    [[nodiscard]] std::optional<Cell> next(WalkStep from, Direction direction) const;

private:
    [[nodiscard]] bool may_enter(Cell cell, Direction direction) const;
    [[nodiscard]] bool arrow_forbids(WalkStep from, Direction direction) const;
    [[nodiscard]] bool share_a_mine(Cell from, Cell to) const;

    PlayerView view_;
    bool takes_risks_;
    std::array<Move, all_directions.size()> first_moves_;
    std::map<Cell, unsigned> useful_pushes_;  // Of each crate.
};

}  // namespace serpiente
