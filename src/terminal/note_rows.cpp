#include "terminal/note_rows.hpp"

#include "terminal/cell_art.hpp"

namespace serpiente::terminal {

void draw_notes(Surface& surface, std::span<const ShownNote> notes, Area area) {
    if (notes.empty() || area.w < least_note_columns) return;
    constexpr int heading_columns = 21;  // For a swatch and the longest name.
    const Palette& c = surface.palette;
    const int rows = std::max(1, area.h / static_cast<int>(notes.size()));
    for (const ShownNote& note : notes) {
        Area place = area.cut_top(rows);
        if (place.h == 0) return;
        // The name goes above the words or, if there are too few rows for that, beside them.
        const Area heading = rows > (area.w < 2 * heading_columns ? 1 : 2)
                                 ? place.cut_top(1)
                                 : place.cut_left(std::min(heading_columns, area.w / 2));
        surface.write({heading.x, heading.y, heading.w - 1, 1},
                      swatch(surface, note.snake) + surface.text(' ' + note.name, {c.muted}));

        std::vector<Line> lines = surface.wrap(note.text, place.w, {note.out ? c.accent : c.text});
        if (std::ssize(lines) > place.h) {
            const auto shown = static_cast<std::size_t>(place.h);
            lines[shown - 1] =
                lines[shown - 1] + Line(1) + lines[shown];  // It ends in an ellipsis.
            lines.resize(shown);
        }
        surface.write(place, lines);
    }
}

}  // namespace serpiente::terminal
