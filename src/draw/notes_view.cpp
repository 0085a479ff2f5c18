#include "draw/notes_view.hpp"

#include <ranges>

#include "draw/pages/page_layout.hpp"
#include "draw/paint/font.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

// These are in layout units.
constexpr float note_text = 14;
constexpr float note_line = 19;
constexpr float note_margin = 4;
constexpr float note_swatch = 36;
constexpr float note_gap = 4;
constexpr float highest_note = 200;

/// The longest start of `text` that is no wider than `width`, but at least one character.
std::string_view start_that_fits(std::string_view text, float size, float width) {
    const auto counts = std::views::iota(std::size_t{2}, count_characters(text) + 1);
    const auto too_many = std::ranges::partition_point(counts, [&](std::size_t count) {
        return text_width(first_characters(text, count), size) <= width;
    });
    return first_characters(text, static_cast<std::size_t>(too_many - counts.begin()) + 1);
}

/// Breaks text into at most `most` lines: at spaces, or anywhere in a script that has none.
std::vector<std::string> break_note(std::string_view text, float size, int width, int most) {
    std::vector<std::string> lines;
    while (!text.empty() && std::ssize(lines) < most) {
        std::string_view line = start_that_fits(text, size, real(width));
        if (line != text && std::ssize(lines) == most - 1) {
            lines.push_back(std::string(start_that_fits(line, size, real(width) - size)) + "…");
            break;
        }
        const std::size_t space = text.rfind(' ', line.size());
        if (line != text && space != std::string_view::npos && 2 * space > line.size())
            line = line.substr(0, space);
        lines.emplace_back(line);
        text = trim(text.substr(line.size()));
    }
    return lines;
}

}  // namespace

float NotesView::height_in_rows(int count) {
    const int lines = std::clamp(6 / count, 1, 4);
    return real(count) * (real(lines) * note_line + 2 * note_margin + note_gap + 1) - note_gap;
}

void NotesView::update(const Scene& scene, Rect area, float unit, Damage& damage) {
    std::vector<ShownNote> notes = area.empty() ? std::vector<ShownNote>() : shown_notes(scene);
    const int count = static_cast<int>(notes.size());
    area.h = std::min(area.h, rounded(real(count) * highest_note * unit));
    unit_ = unit;
    boxes_.resize(notes.size());
    for (std::size_t i = 0; const Rect place : divide(area, count, 1, px(note_gap))) {
        if (boxes_[i].note != notes[i] || boxes_[i].area != place) {
            boxes_[i] = lay_out(std::move(notes[i]), place);
            damage.add(place);
        }
        ++i;
    }
}

/// The name goes above the words or, if that would leave them too little, beside them. A small
/// box has only the snake's swatch.
NotesView::Box NotesView::lay_out(ShownNote note, Rect area) const {
    const int line = std::max(1, px(note_line));
    Rect words = area.grown(-px(2 * note_margin), -px(note_margin));
    const bool is_narrow = words.w < px(320);
    const int beside =
        is_narrow ? px(note_swatch + note_margin) : std::min(words.w * 2 / 5, px(170));
    const Rect heading = words.h >= (is_narrow ? 2 : 3) * line
                             ? words.cut_top(line + px(note_margin) / 2)
                             : words.cut_left(beside).cut_top(line);
    std::vector<std::string> lines =
        break_note(note.text, note_text * unit_, words.w, (words.h + px(note_margin)) / line);
    return {std::move(note), area, heading, words, std::move(lines)};
}

void NotesView::paint(Canvas canvas, const Theme& theme) const {
    const Palette& palette = theme.palette;
    const float radius = 9 * unit_ * palette.roundness;
    for (const Box& box : boxes_) {
        if (!box.area.touches(canvas.clip())) continue;
        const Canvas part = canvas.within(box.area);
        const int border = palette.outlined ? std::max(1, px(1)) : 0;
        if (border > 0) part.fill_round(box.area, radius, palette.text);
        part.fill_round(box.area.grown(-border), radius,
                        palette.outlined ? palette.card : palette.surface);

        Rect heading = box.heading;
        theme.view->paint_swatch(part, heading.cut_left(px(note_swatch)), box.note.snake);
        heading = heading.grown(-px(6), 0);
        if (!heading.empty())
            draw_text(part, box.note.name, heading, (note_text - 1) * unit_, palette.muted);
        const Color ink = box.note.out ? palette.accent : palette.text;
        for (Rect rest = box.words; const std::string& line : box.lines)
            draw_text(part, line, rest.cut_top(px(note_line)), note_text * unit_, ink);
    }
}

}  // namespace serpiente
