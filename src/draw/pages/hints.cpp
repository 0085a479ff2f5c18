// The hints that tell what keys do: as pictures of keys, or as buttons for a finger.

#include <numeric>

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

// The parts of a row of keys, in proportion to its text.
constexpr float key_height = 1.75F;
constexpr float key_gap = 0.22F;
constexpr float label_gap = 0.35F;
constexpr float hint_gap = 1.7F;
constexpr float swatch_room = 3.7F;

constexpr float key_strip_height = 46;
constexpr float key_strip_text = 15;

constexpr float finger_cap = 25;
constexpr float button_text = 17;
constexpr float caption_text = 12.5F;

/// How many things go in each row, if each row takes as many as it can.
std::vector<std::size_t> fill_rows(std::span<const int> widths, int gap, int room) {
    std::vector<std::size_t> rows;
    int left = 0;
    for (const int width : widths) {
        if (rows.empty() || width > left) {
            rows.push_back(0);
            left = room;
        }
        ++rows.back();
        left -= width + gap;
    }
    return rows;
}

/// Places for things of these widths, in as few and as even rows as will hold them. The rows are
/// centred, and run down from the top of `area`.
std::vector<Rect> flow(std::span<const int> widths, int height, Point gap, Rect area) {
    const std::size_t fewest = fill_rows(widths, gap.x, area.w).size();
    int room = area.w;
    while (room > 8 && fill_rows(widths, gap.x, room - 8).size() == fewest) room -= 8;

    std::vector<Rect> places;
    for (const std::size_t count : fill_rows(widths, gap.x, room)) {
        const auto these = widths.subspan(places.size(), count);
        int total = -gap.x;
        for (const int width : these) total += std::min(width, area.w) + gap.x;
        Rect row = area.cut_top(height).centred(total, height);
        area.cut_top(gap.y);
        for (const int width : these) {
            places.push_back(row.cut_left(std::min(width, area.w)));
            row.cut_left(gap.x);
        }
    }
    return places;
}

Rect bounds_of(const std::vector<Rect>& places) {
    return std::accumulate(places.begin(), places.end(), Rect{}, std::bit_or());
}

/// On a phone, a lone player's keys are for pressing, and so are larger than their labels.
float cap_size(const LayoutBuilder& ui, std::span<const Hint> hints, float size) {
    return ui.handheld && (hints.size() == 1 || !hints.front().snake) ? finger_cap : size;
}

int key_width(const LayoutBuilder& ui, const KeyCap& key, float size) {
    return std::max(ui.px(key_height * size),
                    ui.width_of(key.text, 0.92F * size) + ui.px(0.9F * size));
}

int width_of_hint(const LayoutBuilder& ui, const Hint& hint, float size, float cap) {
    int width = hint.snake ? ui.px(swatch_room * size) : 0;
    for (const KeyCap& key : hint.keys) width += key_width(ui, key, cap) + ui.px(key_gap * cap);
    if (!hint.label.empty()) width += ui.px(label_gap * size) + ui.width_of(hint.label, size);
    return width;
}

std::vector<Rect> place_keys(const LayoutBuilder& ui, std::span<const Hint> hints, Rect area,
                             float size) {
    if (hints.empty()) return {};
    const float cap = cap_size(ui, hints, size);
    std::vector<int> widths;
    widths.reserve(hints.size());
    for (const Hint& hint : hints) widths.push_back(width_of_hint(ui, hint, size, cap));
    // Each player has a row, and the rows start level.
    if (hints.front().snake) {
        area = area.centred(std::min(area.w, std::ranges::max(widths)), area.h);
        std::ranges::fill(widths, area.w);
    }
    // The strip at the foot of a window takes two close rows sooner than make its text tiny.
    const int row_gap = ui.px(size < key_strip_text ? 2 : 8);
    return flow(widths, ui.px(key_height * cap), {ui.px(hint_gap * size), row_gap}, area);
}

void add_hint(LayoutBuilder& ui, const Hint& hint, Rect row, float size, float cap_text) {
    const Palette& palette = ui.palette;
    const Rect whole = row;
    if (hint.snake) {
        Rect room = row.cut_left(ui.px(swatch_room * size));
        room.cut_right(ui.px(0.5F * size));
        ui.swatch(*hint.snake, room.centred(room.w, ui.px(1.4F * size)));
    }
    for (const KeyCap& key : hint.keys) {
        const Rect cap = row.cut_left(key_width(ui, key, cap_text));
        row.cut_left(ui.px(key_gap * cap_text));
        if (!palette.outlined)
            ui.box(cap.moved({0, ui.px(2)}), 6, mix(palette.muted, palette.shade, 0.55F));
        ui.box(cap, 6, palette.muted);
        ui.key_name(key.text, cap, 0.92F * cap_text, palette.card, Align::centre);
        if (ui.handheld && cap_text < finger_cap) continue;
        ui.hotspot((hint.keys.size() == 1 ? whole : cap).grown(ui.px(2.5F)),
                   {.part = Target::Part::key, .action = key.action});
    }
    row.cut_left(ui.px(label_gap * size));
    ui.text(hint.label, row, size, palette.muted);
}

/// Whether a button has only its label on it. If not, it has its keys, and the label under them.
bool shows_only_label(const LayoutBuilder& ui, const Hint& hint) {
    return ui.handheld && hint.keys.size() == 1 && !hint.label.empty();
}

std::vector<Rect> place_buttons(const LayoutBuilder& ui, std::span<const Hint> hints, Rect area) {
    std::vector<int> widths;
    for (const Hint& hint : hints) {
        int keys = 0;
        for (const KeyCap& key : hint.keys)
            keys += std::max(ui.px(button_height), ui.width_of(key.text, 15) + ui.px(16));
        widths.push_back(shows_only_label(ui, hint)
                             ? std::max(ui.px(96), ui.width_of(hint.label, button_text) + ui.px(26))
                             : std::max(keys, ui.width_of(hint.label, caption_text) + ui.px(16)));
    }
    return flow(widths, ui.px(button_height), {ui.px(button_gap), ui.px(button_gap)}, area);
}

void add_button(LayoutBuilder& ui, const Hint& hint, Rect area) {
    ui.raised_box(area, 13, ui.palette.card);
    if (!ui.palette.outlined) {
        ui.box(area, 13, ui.palette.surface);
        ui.box(area.grown(-ui.px(2)), 11, ui.palette.card);
    }
    Rect face = area.grown(-ui.px(6), -ui.px(3));
    if (shows_only_label(ui, hint)) {
        ui.text(hint.label, face, button_text, ui.palette.text, Align::centre);
    } else if (!hint.label.empty()) {
        const bool two_lines = !text_fits(hint.label, caption_text * ui.layout.unit, face.w);
        ui.text(hint.label, face.cut_bottom(ui.px(two_lines ? 26 : 17)), caption_text,
                ui.palette.muted, Align::centre);
    }

    const int count = static_cast<int>(hint.keys.size());
    for (auto key = hint.keys.begin(); const Rect part : divide(area, count, count)) {
        if (!shows_only_label(ui, hint))
            ui.key_name(key->text, part & face, ui.handheld ? 20 : 16, ui.palette.text,
                        Align::centre);
        ui.hotspot(part.grown(0, ui.px(button_gap / 2)),
                   {.part = Target::Part::key, .action = key++->action});
    }
}

}  // namespace

/// A finger touches items, and needs no buttons to choose them; only to scroll a long list.
std::vector<Hint> hints_to_show(const LayoutBuilder& ui, bool scrolls) {
    std::vector<Hint> hints = ui.page.hints;
    std::erase_if(hints, [&](const Hint& hint) {
        return hint.keys.empty() ||
               (ui.layout.awaits_tap && hint.keys.front().action == Action::confirm);
    });
    const auto chooses = [](const Hint& hint) {
        return Input{hint.keys.front().action}.direction() != Direction::none;
    };
    if (!ui.handheld || ui.page.items.empty() || std::ranges::none_of(hints, chooses)) return hints;

    std::erase_if(hints, [&](const Hint& hint) {
        return chooses(hint) || hint.keys.front().action == Action::confirm;
    });
    if (scrolls) hints.insert(hints.begin(), {{{"↑", Action::up}, {"↓", Action::down}}});
    return hints;
}

Point size_of_keys(const LayoutBuilder& ui, std::span<const Hint> hints, int width, float size) {
    const Rect all = bounds_of(place_keys(ui, hints, {0, 0, width, 0}, size));
    return {all.w, all.h};
}

void add_keys(LayoutBuilder& ui, std::span<const Hint> hints, Rect area, float size) {
    const auto too_wide = [&](const Hint& hint) {
        return width_of_hint(ui, hint, size, cap_size(ui, hints, size)) > area.w;
    };
    const auto height = [&] { return size_of_keys(ui, hints, area.w, size).y; };
    while (size > 8 && (height() > area.h || std::ranges::any_of(hints, too_wide))) size -= 0.5F;
    area = area.centred(area.w, height());
    for (auto hint = hints.begin(); const Rect place : place_keys(ui, hints, area, size))
        add_hint(ui, *hint++, place, size, cap_size(ui, hints, size));
}

int height_of_buttons(const LayoutBuilder& ui, std::span<const Hint> hints, int width) {
    return bounds_of(place_buttons(ui, hints, {0, 0, width, 0})).h;
}

void add_buttons(LayoutBuilder& ui, std::span<const Hint> hints, Rect area, Align align) {
    const std::vector<Rect> places = place_buttons(ui, hints, area);
    const int shift = align == Align::right ? area.right() - bounds_of(places).right() : 0;
    for (auto hint = hints.begin(); const Rect place : places)
        add_button(ui, *hint++, place.moved({shift, 0}));
}

void add_button_column(LayoutBuilder& ui, std::span<const Hint> hints, Rect area) {
    const int count = static_cast<int>(hints.size());
    const int height = count * ui.px(button_height + button_gap) - ui.px(button_gap);
    area = area.cut_bottom(std::min(area.h, height));
    for (auto hint = hints.begin(); const Rect place : divide(area, count, 1, ui.px(button_gap)))
        add_button(ui, *hint++, place);
}

int height_of_hint_strip(const LayoutBuilder& ui) {
    return ui.px(ui.handheld ? button_height + 2 * button_gap : key_strip_height);
}

void add_hint_strip(LayoutBuilder& ui, Rect strip) {
    const std::vector<Hint> hints = hints_to_show(ui, !ui.layout.list.empty());
    strip = strip.grown(-ui.px(12), 0);
    if (!ui.handheld) return add_keys(ui, hints, strip, key_strip_text);
    strip.cut_top(ui.px(button_gap / 2));
    add_buttons(ui, hints, strip, Align::centre);
}

}  // namespace serpiente
