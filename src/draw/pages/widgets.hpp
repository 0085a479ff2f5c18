#pragma once

#include "draw/pages/composer.hpp"

// The parts of a page that can be pointed at.

namespace serpiente {

void compose_item(Composer& c, const Page& page, int index, Rect area);

/// A row of a table: a rank, a name, three figures and a date.
void compose_cells(Composer& c, std::span<const std::string> texts, Rect area, float size,
                   Color color);

/// Keys and their labels, in rows that are centred in `area`.
void compose_keys(Composer& c, std::span<const Hint> hints, Rect area, float size);

/// The room that they take if they may be up to `width` wide.
Point size_of_keys(const Composer& c, std::span<const Hint> hints, int width, float size);

/// Hints as buttons that are large enough for a finger, in rows from the top of `area`.
void compose_buttons(Composer& c, std::span<const Hint> hints, Rect area, Align align);
void compose_button_column(Composer& c, std::span<const Hint> hints, Rect area);
int height_of_buttons(const Composer& c, std::span<const Hint> hints, int width);

inline constexpr float button_height = 48;
inline constexpr float button_gap = 8;

}  // namespace serpiente
