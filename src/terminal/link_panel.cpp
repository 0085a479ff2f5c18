#include "terminal/link_panel.hpp"

#include "app/ui/link_lines.hpp"
#include "app/ui/qr_code.hpp"

namespace serpiente::terminal {
namespace {

// The light modules on every side of a code. The standard wants four, and scanners manage with two.
constexpr int full_quiet_zone = 4;
constexpr int least_quiet_zone = 2;

/// A module is one column wide and half a row high.
Point size_of_code(const QrCode& code, int quiet_zone) {
    const int side = code.size() + 2 * quiet_zone;
    return {side, (side + 1) / 2};
}

void draw_qr_code(Surface& s, const QrCode& code, int quiet_zone, Area area) {
    // Of 256 colours these two are pure, whereas the first 16 follow the terminal's own theme.
    const Color black = s.abilities.is_rich() ? 16 : 0;
    const Color white = s.abilities.is_rich() ? 231 : 7;
    const auto color_at = [&](int x, int y) {
        // The side is an odd number of modules, so half of the last row is left over.
        if (y == area.w) return same_color;
        return code.is_dark({x - quiet_zone, y - quiet_zone}) ? black : white;
    };
    for (int row = 0; row < area.h; ++row) {
        for (int x = 0; x < area.w; ++x) {
            const Ink halves{color_at(x, 2 * row), color_at(x, 2 * row + 1)};
            s.put({area.x + x, area.y + row}, {halves.front == halves.back ? U' ' : U'▀', halves});
        }
    }
}

/// Draws the code at the top of `room`, and returns the rows that it took: none if it is too large.
int fit_qr_code(Surface& s, const QrCode& code, Area room) {
    constexpr int rows_for_note = 3;
    const Point full = size_of_code(code, full_quiet_zone);
    const bool is_roomy = full.x <= room.w && full.y + rows_for_note <= room.h;
    const int quiet_zone = is_roomy ? full_quiet_zone : least_quiet_zone;
    const Point size = size_of_code(code, quiet_zone);
    if (size.x > room.w || size.y > room.h) return 0;
    draw_qr_code(s, code, quiet_zone, room.cut_top(size.y).centred(size.x, size.y));
    return size.y;
}

}  // namespace

void draw_link(Surface& surface, const std::string& link, Area& area, int reserved) {
    const auto fits = [&](std::string_view line) { return width_of(surface.text(line)) <= area.w; };
    const std::vector<std::string> lines = link_lines(link, fits);

    if (const auto code = QrCode::of(link); code && surface.abilities.has_dots()) {
        Area room = area;
        room.cut_bottom(static_cast<int>(lines.size()) + reserved);
        area.cut_top(fit_qr_code(surface, *code, room));
    }
    const Ink ink{surface.palette.accent, same_color, true};
    for (const std::string& line : lines)
        surface.write(area.cut_top(1), surface.text(line, ink), Align::centre);
}

}  // namespace serpiente::terminal
