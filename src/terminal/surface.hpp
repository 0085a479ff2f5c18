#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "app/ui/item_places.hpp"
#include "core/direction.hpp"
#include "terminal/palette.hpp"

namespace serpiente::terminal {

/// A rectangle of columns and rows.
struct Area {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] Area inset(int columns, int rows) const {
        return {x + columns, y + rows, w - 2 * columns, h - 2 * rows};
    }
    [[nodiscard]] Area centred(int width, int height) const {
        return {x + (w - width) / 2, y + (h - height) / 2, width, height};
    }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= x && p.y >= y && p.x < x + w && p.y < y + h;
    }

    // Each of these takes a strip off one side, and returns it.
    Area cut_top(int rows) {
        rows = std::min(rows, h);
        y += rows;
        h -= rows;
        return {x, y - rows, w, rows};
    }
    Area cut_bottom(int rows) {
        rows = std::min(rows, h);
        h -= rows;
        return {x, y + h, w, rows};
    }
    Area cut_left(int columns) {
        columns = std::min(columns, w);
        x += columns;
        w -= columns;
        return {x - columns, y, columns, h};
    }
    Area cut_right(int columns) {
        columns = std::min(columns, w);
        w -= columns;
        return {x + w, y, columns, h};
    }
};

/// What one column of one row shows. A character two columns wide is followed by `right_half`.
struct Glyph {
    static constexpr char32_t right_half = 0;

    char32_t character = U' ';
    Ink ink;

    friend bool operator==(Glyph, Glyph) = default;
};

/// A row of text, ready to be shown.
using Line = std::vector<Glyph>;

inline Line operator+(Line a, const Line& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

inline int width_of(const Line& line) { return static_cast<int>(line.size()); }

enum class Align : std::uint8_t { left, centre, right };

/// A grid of glyphs as large as the terminal, on which a frame is drawn before it is shown.
class Surface {
public:
    Surface(Point size, Abilities can, const Palette& colors);

    [[nodiscard]] Area bounds() const { return {0, 0, size_.x, size_.y}; }
    [[nodiscard]] Glyph at(Point p) const { return glyphs_[index(p)]; }

    /// All text comes through here. Control characters, and those that cannot be shown, are
    /// replaced.
    [[nodiscard]] Line text(std::string_view utf8, Ink ink = {}) const;

    /// Text broken at spaces and newlines into lines of at most `width`.
    [[nodiscard]] std::vector<Line> wrap(std::string_view utf8, int width, Ink ink) const;

    void put(Point p, Glyph glyph);
    void fill(Area area, Ink ink, char32_t character = U' ');

    /// Writes on the first row of `area`. What does not fit gives way to an ellipsis.
    void write(Area area, Line line, Align align = Align::left);
    void write(Area area, std::span<const Line> lines, Align align = Align::left);

    /// Notes where one of a page's items is, for the arrows. The area may be out of sight.
    void place_item(int index, Area area);

    Abilities abilities;
    Palette palette;
    std::vector<Line> lines_left_out;  ///< Those that `write` had no row for; for tests.
    std::vector<int> column_widths;    ///< Of the table that is being drawn.
    ItemPlaces item_places;
    /// The columns beside a board, or the rows under it, that are for cards. Each frame takes this
    /// from the last, so that the board stays where it is when a card goes.
    Point card_room;

private:
    [[nodiscard]] std::size_t index(Point p) const {
        assert(bounds().contains(p));
        const int place = p.y * size_.x + p.x;
        return static_cast<std::size_t>(place);
    }

    Point size_;
    std::vector<Glyph> glyphs_;
};

/// The line, cut short with an ellipsis if it is wider than `width`, which must be at least 1.
Line shortened(Line line, int width);

/// Joins `parts` into as few lines of `width` as it can, with `gap` columns between them.
std::vector<Line> flow(std::span<const Line> parts, int width, int gap);

}  // namespace serpiente::terminal
