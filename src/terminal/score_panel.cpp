#include "terminal/score_panel.hpp"

#include <fmt/format.h>

#include "app/ui/hud.hpp"
#include "terminal/cell_art.hpp"
#include "terminal/game_card.hpp"

namespace serpiente::terminal {
namespace {

/// A heart, a number and a bar of this length, which keep their width. Low health is in reverse.
Line health_line(const Surface& s, const Health& health, int bar) {
    const Palette& c = s.palette;
    const Color red = c.one_ink ? c.text : c.twists.danger;
    const Ink warning{red, c.background, true, true};
    const std::string number =
        fmt::format("{:<{}}", health.left, std::to_string(health.full).size());
    Line line = s.text("♥", health.low ? warning : Ink{red}) +
                s.text(number, health.low ? warning : Ink{c.text, same_color, true});
    for (int i = 0; i < bar; ++i) {
        const bool filled = i < health.part_of(bar);
        line.push_back({filled ? U'━' : U'·', {filled && health.low ? red : c.muted}});
    }
    return line;
}

/// A snake's field, with at most this much of its name. The player's own is in reverse.
Line snake_field(const Surface& s, const HudField& hud, SnakeId snake, std::size_t letters) {
    const Ink muted{s.palette.muted};
    Line name = s.text(hud.name, muted);
    if (name.size() > letters) {
        // A number at the end may be all that tells one name from another.
        const Glyph last = name.back();
        const bool splits_character = name[letters].character == Glyph::right_half;
        name.resize(splits_character ? letters - 1 : letters);
        if (!name.empty() && name.back().character != Glyph::right_half && last.character >= U'0' &&
            last.character <= U'9')
            name.back() = last;
    }
    if (!name.empty()) name.emplace_back();
    Line words = name + field_line(s, "", hud.text);
    if (hud.own) {
        for (Glyph& glyph : words) glyph.ink = {s.palette.accent, s.palette.background, true, true};
    }
    return (hud.out ? s.text("××", muted) : swatch(s, snake)) + s.text(" ", muted) + words;
}

/// A field, and what is under it if the panel has two rows.
struct PanelField {
    Line upper;
    Line lower;
};

/// Health goes under the snake's field, with as much of a bar as fits, or else after it.
PanelField with_health(const Surface& s, Line line, const HudField& hud, bool under) {
    if (!hud.health) return {line};
    const int least = width_of(health_line(s, *hud.health, 0));
    Line health = health_line(s, *hud.health, under ? std::min(width_of(line) - least, 5) : 0);
    if (hud.out) health = Line(health.size());
    if (!under) return {line + Line(1) + health};
    line.resize(std::max(line.size(), health.size()));
    return {line, health};
}

std::vector<PanelField> panel_fields(const Surface& s, const Scene& scene, std::size_t letters,
                                     bool two_rows) {
    const bool alone = scene.game->is_solo() && !scene.is_race();
    std::vector<PanelField> fields;
    for (const HudField& hud : hud_fields(scene, s.palette.panel)) {
        if (hud.snake) {
            fields.push_back(
                with_health(s, snake_field(s, hud, *hud.snake, letters), hud, two_rows));
        } else if (hud.health) {
            fields.push_back({s.text(letters > 10 ? hud.label + ' ' : "", {s.palette.muted}) +
                              health_line(s, *hud.health, letters > 4 ? 10 : 0)});
        } else {
            const bool lit = hud.lit || hud.icon == Icon::score;
            fields.push_back({field_line(s, alone ? hud.label : "", hud.text, lit)});
        }
    }
    return fields;
}

int total_width(const std::vector<PanelField>& fields, int gap) {
    int width = -gap;
    for (const PanelField& field : fields) width += width_of(field.upper) + gap;
    return width;
}

}  // namespace

void draw_score_panel(Surface& surface, const Scene& scene, Area area, int board_width,
                      int free_columns) {
    std::vector<PanelField> fields;
    for (const std::size_t letters : {20U, 10U, 8U, 6U, 4U, 3U, 0U}) {
        fields = panel_fields(surface, scene, letters, area.h > 1);
        if (total_width(fields, 2) <= area.w + free_columns) break;
    }
    area.w = std::clamp(total_width(fields, 2), area.w, area.w + free_columns);
    int gaps = static_cast<int>(fields.size()) - 1;
    int used = total_width(fields, 0);
    area = area.centred(std::min(area.w, std::max(board_width - 2, used + 3 * gaps)), area.h);
    for (const auto& [upper, lower] : fields) {
        Area place = area.cut_left(width_of(upper));
        surface.write(place.cut_top(1), upper);
        if (!lower.empty()) surface.write(place, lower);
        used -= width_of(upper);
        if (gaps > 0) area.cut_left(std::max(1, (area.w - used) / gaps--));
    }
}

}  // namespace serpiente::terminal
