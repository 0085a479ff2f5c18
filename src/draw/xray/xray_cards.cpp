#include "draw/xray/xray_cards.hpp"

#include "app/text/translation.hpp"
#include "draw/paint/font.hpp"
#include "draw/xray/xray_marks.hpp"

namespace serpiente {
namespace {

constexpr int bit_count = 5;

// In a card's own units.
constexpr Vec least_card_size{256, 140};
constexpr float card_margin = 12;
constexpr float bit_pitch = 18;
constexpr float value_width = 28;
constexpr float label_size = 13.5F;

/// Paints one card, from the top down.
class CardPainter {
public:
    CardPainter(Canvas canvas, Rect area)
        : canvas_(canvas.within(area)),
          unit_(std::min(real(area.w) / least_card_size.x, real(area.h) / least_card_size.y)),
          rest_(area.grown(-px(card_margin), -px(5))),
          pitch_(rest_.h / (XrayCard::most_rows + 1)) {
        canvas_.fill_round(area, 10 * unit_, xray_color::line);
        canvas_.fill_round(area.grown(-std::max(1, px(1))), 9 * unit_, xray_color::paper);
    }

    void paint(const XrayCard& card) {
        const Color color = xray_color::of(card.topic);
        Rect heading = next_row();
        if (!card.rows.empty() && card.rows.front().bits) paint_bit_headings(heading);
        write(card.title, heading, 15.5F, color);
        for (const XrayRow& row : card.rows)
            paint_row(row, row.bits && &row == &card.rows.back() ? color : xray_color::muted);
        if (card.note.empty()) return;
        for (const std::string& line : wrap_text(card.note, label_size * unit_, rest_.w))
            write(line, next_row(), label_size, xray_color::muted);
    }

    void paint_legend() {
        write(tr("On the board"), next_row(), 15.5F, xray_color::text);
        const Section straight = Section::body(Direction::right, Direction::right);
        paint_code(legend_row(tr("A section's code")), straight, xray_color::snakes.front());
        paint_code(legend_row(tr("With the fifth bit: 16 more")), straight.with_bulge(),
                   xray_color::fifth_bit);
        const Rect way = legend_row(tr("The cell's way out (cola)"));
        paint_way_out(canvas_, way.centre() + Vec{4 * unit_, 0}, 8 * unit_, Direction::right,
                      xray_color::muted);
        write("0", legend_row(tr("What it holds (pantalla):")), label_size, xray_color::muted,
              Align::centre);
        for (const std::string& line : pantalla_legend()) legend_row(line);
    }

private:
    [[nodiscard]] int px(float units) const { return rounded(units * unit_); }
    Rect next_row() { return rest_.cut_top(pitch_); }

    void write(const std::string& text, Rect box, float size, Color color,
               Align align = Align::left) const {
        draw_text(canvas_, text, box, size * unit_, color, align);
    }

    /// Writes a row's words, and returns the square at its left for the mark that they explain.
    Rect legend_row(const std::string& words) {
        Rect row = next_row();
        const Rect mark = row.cut_left(px(26)).cut_left(px(18));
        write(words, row, label_size, xray_color::muted);
        return mark.centred(px(17), px(16));
    }

    void paint_code(Rect mark, Section section, Color color) const {
        canvas_.fill_round(mark, 0.4F * real(mark.h), color);
        write(std::to_string(section.code()), mark, 11, xray_color::paper, Align::centre);
    }

    /// Takes the place of the next bit, from the lowest up, off the right of a row.
    [[nodiscard]] Rect cut_bit(Rect& row) const {
        return row.cut_right(px(bit_pitch))
            .centred(px(bit_pitch - 2), std::min(px(20), row.h - std::max(1, px(2))));
    }

    /// Says over each column what its bit means.
    void paint_bit_headings(Rect& row) const {
        row.cut_right(px(value_width));
        for (const Direction way : all_directions)
            paint_xray_arrow(canvas_, cut_bit(row).centre(), 10 * unit_, way, xray_color::muted);
        row.cut_right(px(4));
        write("16", cut_bit(row), 11.5F, xray_color::fifth_bit, Align::centre);
    }

    void paint_bits(Rect& row, unsigned number) const {
        for (unsigned place = 0; place < bit_count; ++place) {
            const bool is_fifth = place == bit_count - 1;
            if (is_fifth) row.cut_right(px(4));
            const Rect box = cut_bit(row);
            const bool set = (number >> place & 1U) != 0;
            const Color lit = is_fifth ? xray_color::fifth_bit : xray_color::bit;
            canvas_.fill_round(box, 3 * unit_, set ? lit : xray_color::raised);
            write(set ? "1" : "0", box, 12.5F, set ? xray_color::paper : xray_color::muted,
                  Align::centre);
        }
    }

    void paint_row(const XrayRow& row, Color label_color) {
        Rect area = next_row();
        const int arrows = static_cast<int>(row.arrows.size()) * px(16);
        const int needed = arrows + rounded(text_width(row.text, 14.5F * unit_));
        Rect value = area.cut_right(row.bits ? px(value_width) : needed + px(6));
        write(row.text, value, 14.5F,
              label_color == xray_color::muted ? xray_color::text : label_color, Align::right);
        value = value.cut_right(arrows);
        for (const Direction way : row.arrows)
            paint_xray_arrow(canvas_, value.cut_left(px(16)).centre(), 13 * unit_, way,
                             xray_color::bit);
        if (row.bits) paint_bits(area, *row.bits);
        write(row.label, area, label_size, label_color);
    }

    Canvas canvas_;
    float unit_;
    Rect rest_;
    int pitch_;
};

}  // namespace

void paint_xray_card(Canvas canvas, Rect area, const XrayCard& card) {
    if (area.touches(canvas.clip())) CardPainter(canvas, area).paint(card);
}

void paint_xray_legend(Canvas canvas, Rect area) {
    if (area.touches(canvas.clip())) CardPainter(canvas, area).paint_legend();
}

}  // namespace serpiente
