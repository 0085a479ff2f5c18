#pragma once

#include "core/board.hpp"

namespace serpiente::mines {

/// A mine's `life` is 0 until it is lit, and then counts down from this.
inline constexpr std::uint8_t fuse_steps = 3;

/// In how many steps a blast will clear this cell; 0 if no lit mine touches it.
int fuse_at(const Board& board, Cell cell);

}  // namespace serpiente::mines
