#pragma once

#include "core/board.hpp"

namespace serpiente::crates {

/// The directions, as bits, in which a push takes a crate nearer to its mark; 0 if none does.
unsigned useful_pushes(const Board& board, const Item& crate);

}  // namespace serpiente::crates
