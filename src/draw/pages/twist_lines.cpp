// The lines of a card that explain twists.

#include "app/text/twist_phrases.hpp"
#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float twist_icon_room = 38;
constexpr float twist_text = 15;

/// The size of a twist's icon and sentence, in at most `width`.
Point size_of_twist(const LayoutBuilder& ui, TwistId twist, int width) {
    const int icon = ui.px(twist_icon_room);
    const Point words = ui.paragraph_size(twist_line(twist), width - icon, twist_text);
    return {icon + words.x + ui.px(2), std::max(words.y, ui.px(30)) + ui.px(2)};
}

}  // namespace

Point size_of_twists(const LayoutBuilder& ui, TwistSet twists, int width) {
    Point total;
    for (const TwistId twist : twists.members()) {
        const Point size = size_of_twist(ui, twist, width);
        total = {std::max(total.x, size.x), total.y + size.y};
    }
    return total;
}

void add_twist_lines(LayoutBuilder& ui, TwistSet twists, Rect& area) {
    const int width = std::min(area.w, size_of_twists(ui, twists, area.w).x);
    for (const TwistId twist : twists.members()) {
        const int height = size_of_twist(ui, twist, area.w).y;
        Rect row = area.cut_top(height).centred(width, height);
        ui.twist_icon(twist, row.cut_left(ui.px(28)).centred(ui.px(28), ui.px(28)));
        row.cut_left(ui.px(twist_icon_room) - ui.px(28));
        const std::string line = twist_line(twist);
        ui.paragraph(line, row.centred(row.w, ui.paragraph_size(line, row.w, twist_text).y),
                     twist_text, ui.palette.text, Align::left);
    }
}

}  // namespace serpiente
