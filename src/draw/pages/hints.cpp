#include "draw/pages/widgets.hpp"

namespace serpiente {
namespace {

// The parts of a row of keys, in proportion to its text.
constexpr float key_height = 1.75F;
constexpr float key_gap = 0.22F;
constexpr float label_gap = 0.35F;
constexpr float hint_gap = 1.7F;
constexpr float swatch_room = 3.7F;

constexpr float finger_cap = 25;
constexpr float button_text = 17;
constexpr float caption_text = 12.5F;

/// On a phone, a lone player's keys are for pressing, and so are larger than their labels.
float cap_size(const Composer& c, std::span<const Hint> hints, float size) {
    return c.handheld && (hints.size() == 1 || hints.front().snake < 0) ? finger_cap : size;
}

int key_width(const Composer& c, const KeyCap& key, float size) {
    return std::max(c.px(key_height * size),
                    c.width_of(key.text, 0.92F * size) + c.px(0.9F * size));
}

int width_of_hint(const Composer& c, const Hint& hint, float size, float cap) {
    int width = hint.snake < 0 ? 0 : c.px(swatch_room * size);
    for (const KeyCap& key : hint.keys) width += key_width(c, key, cap) + c.px(key_gap * cap);
    if (!hint.label.empty()) width += c.px(label_gap * size) + c.width_of(hint.label, size);
    return width;
}

std::vector<Rect> place_keys(const Composer& c, std::span<const Hint> hints, Rect area,
                             float size) {
    if (hints.empty()) return {};
    const float cap = cap_size(c, hints, size);
    std::vector<int> widths;
    widths.reserve(hints.size());
    for (const Hint& hint : hints) widths.push_back(width_of_hint(c, hint, size, cap));
    // Each player has a row, and the rows start level.
    if (hints.front().snake >= 0) {
        area = area.centred(std::min(area.w, std::ranges::max(widths)), area.h);
        std::ranges::fill(widths, area.w);
    }
    return flow(widths, c.px(key_height * cap), {c.px(hint_gap * size), c.px(8)}, area);
}

void compose_hint(Composer& c, const Hint& hint, Rect row, float size, float cap_text) {
    const Palette& palette = c.palette;

    const Rect whole = row;
    if (hint.snake >= 0) {
        Rect room = row.cut_left(c.px(swatch_room * size));
        room.cut_right(c.px(0.5F * size));
        c.swatch(hint.snake, room.centred(room.w, c.px(1.4F * size)));
    }
    for (const KeyCap& key : hint.keys) {
        const Rect cap = row.cut_left(key_width(c, key, cap_text));
        row.cut_left(c.px(key_gap * cap_text));
        if (!palette.outlined)
            c.box(cap.moved({0, c.px(2)}), 6, mix(palette.muted, palette.shade, 0.55F));
        c.box(cap, 6, palette.muted);
        c.key_name(key.text, cap, 0.92F * cap_text, palette.card, Align::centre);
        if (c.handheld && cap_text < finger_cap) continue;
        c.hotspot((hint.keys.size() == 1 ? whole : cap).grown(c.px(2.5F)),
                  {.part = Target::Part::key, .action = key.action});
    }
    row.cut_left(c.px(label_gap * size));
    c.text(hint.label, row, size, palette.muted);
}

/// Whether a button has only its label on it. If not, it has its keys, and the label under them.
bool is_plain(const Composer& c, const Hint& hint) {
    return c.handheld && hint.keys.size() == 1 && !hint.label.empty();
}

std::vector<Rect> place_buttons(const Composer& c, std::span<const Hint> hints, Rect area) {
    std::vector<int> widths;
    for (const Hint& hint : hints) {
        int keys = 0;
        for (const KeyCap& key : hint.keys)
            keys += std::max(c.px(button_height), c.width_of(key.text, 15) + c.px(16));
        widths.push_back(is_plain(c, hint)
                             ? std::max(c.px(96), c.width_of(hint.label, button_text) + c.px(26))
                             : std::max(keys, c.width_of(hint.label, caption_text) + c.px(16)));
    }
    return flow(widths, c.px(button_height), {c.px(button_gap), c.px(button_gap)}, area);
}

void compose_button(Composer& c, const Hint& hint, Rect area) {
    c.raised(area, 13, c.palette.card);
    if (!c.palette.outlined) {
        c.box(area, 13, c.palette.surface);
        c.box(area.grown(-c.px(2)), 11, c.palette.card);
    }
    Rect face = area.grown(-c.px(6), -c.px(3));
    if (is_plain(c, hint)) {
        c.text(hint.label, face, button_text, c.palette.text, Align::centre);
    } else if (!hint.label.empty()) {
        const bool two_lines = !text_fits(hint.label, caption_text * c.result.unit, face.w);
        c.text(hint.label, face.cut_bottom(c.px(two_lines ? 26 : 17)), caption_text,
               c.palette.muted, Align::centre);
    }

    const int count = static_cast<int>(hint.keys.size());
    auto key = hint.keys.begin();
    for (const Rect part : divide(area, count, count)) {
        if (!is_plain(c, hint))
            c.key_name(key->text, part & face, c.handheld ? 20 : 16, c.palette.text, Align::centre);
        c.hotspot(part.grown(0, c.px(button_gap / 2)),
                  {.part = Target::Part::key, .action = key++->action});
    }
}

}  // namespace

Point size_of_keys(const Composer& c, std::span<const Hint> hints, int width, float size) {
    Rect all;
    for (const Rect place : place_keys(c, hints, {0, 0, width, 0}, size)) all = all | place;
    return {all.w, all.h};
}

void compose_keys(Composer& c, std::span<const Hint> hints, Rect area, float size) {
    const auto fits = [&] {
        const auto too_wide = [&](const Hint& hint) {
            return width_of_hint(c, hint, size, cap_size(c, hints, size)) > area.w;
        };
        return size_of_keys(c, hints, area.w, size).y <= area.h &&
               std::ranges::none_of(hints, too_wide);
    };
    while (size > 8 && !fits()) size -= 0.5F;
    area = area.centred(area.w, size_of_keys(c, hints, area.w, size).y);
    auto hint = hints.begin();
    for (const Rect place : place_keys(c, hints, area, size))
        compose_hint(c, *hint++, place, size, cap_size(c, hints, size));
}

int height_of_buttons(const Composer& c, std::span<const Hint> hints, int width) {
    return height_of(place_buttons(c, hints, {0, 0, width, 0}));
}

void compose_buttons(Composer& c, std::span<const Hint> hints, Rect area, Align align) {
    const std::vector<Rect> places = place_buttons(c, hints, area);
    int spare = area.w;
    for (const Rect place : places) spare = std::min(spare, area.right() - place.right());
    auto hint = hints.begin();
    for (const Rect place : places)
        compose_button(c, *hint++, place.moved({align == Align::right ? spare : 0, 0}));
}

void compose_button_column(Composer& c, std::span<const Hint> hints, Rect area) {
    const int count = static_cast<int>(hints.size());
    const int height =
        std::min(area.h, count * c.px(button_height + button_gap) - c.px(button_gap));
    auto hint = hints.begin();
    for (const Rect place : divide(area.cut_bottom(height), count, 1, c.px(button_gap)))
        compose_button(c, *hint++, place);
}

}  // namespace serpiente
