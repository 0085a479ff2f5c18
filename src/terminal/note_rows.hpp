#pragma once

#include <span>

#include "app/ui/notes.hpp"
#include "terminal/surface.hpp"

namespace serpiente::terminal {

/// The fewest columns in which notes are worth showing beside a board.
inline constexpr int least_note_columns = 24;

/// Draws what bots say. Each has an equal share of the rows, and a long note is cut to fit that.
void draw_notes(Surface& surface, std::span<const ShownNote> notes, Area area);

}  // namespace serpiente::terminal
