#pragma once

#include "core/board.hpp"

namespace serpiente::arrows {

/// The way that the arrow on a cell points; `none` if there is none.
inline Direction way_at(const Board& board, Cell cell) {
    const Item* item = board.floor_item_at(cell);
    return item != nullptr && item->kind == ItemKind::arrow ? all_directions.at(item->look)
                                                            : Direction::none;
}

}  // namespace serpiente::arrows
