#pragma once

#include "core/board.hpp"

namespace serpiente::warp {

/// Where a head that enters a cell comes out: at the twin if there is an apple there that has one.
Cell landing(const Board& board, Cell cell);

}  // namespace serpiente::warp
