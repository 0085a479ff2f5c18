#include "draw/pages/composer.hpp"

#include <array>

#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr Vec design_size{960, 680};  // In units, the least that any window holds.
constexpr float line_spacing = 1.4F;
constexpr float item_radius = 13;
constexpr float item_text = 19;

// The parts of a hint, in proportion to its text.
constexpr float key_height = 1.75F;
constexpr float key_gap = 0.22F;
constexpr float label_gap = 0.35F;
constexpr float hint_gap = 1.7F;

Direction arrow_of(const std::string& text) {
    constexpr std::array arrows{"↑", "→", "↓", "←"};
    for (const Direction direction : all_directions) {
        if (text == arrows.at(ordinal(direction))) return direction;
    }
    return Direction::none;
}

void paint_chevron(const Pen& pen, float width, Color color) {
    pen.line({-0.25F, -0.5F}, {0.25F, 0}, width, color);
    pen.line({-0.25F, 0.5F}, {0.25F, 0}, width, color);
}

}  // namespace

Composer::Composer(Rect window, const Theme& theme)
    : palette(theme.palette), view_(theme.view.get()) {
    result.unit = std::min(real(window.w) / design_size.x, real(window.h) / design_size.y);
}

void Composer::box(Rect area, float radius, Color color) {
    custom(area, [=, pixels = radius * result.unit * palette.roundness](Canvas canvas) {
        canvas.fill_round(area, pixels, color);
    });
}

void Composer::raised(Rect area, float radius, Color color) {
    if (palette.outlined) {
        box(area, radius, palette.text);
        box(area.grown(-std::max(2, px(2))), radius - 2, color);
    } else {
        box(area.moved({0, px(4)}), radius,
            color == palette.accent ? mix(color, black, 0.35F) : palette.shade);
        box(area, radius, color);
    }
}

void Composer::text(std::string words, Rect area, float size, Color color, Align align) {
    custom(area.grown(px(size)),
           [=, words = std::move(words), pixels = size * result.unit](Canvas canvas) {
               draw_text(canvas, words, area, pixels, color, align);
           });
}

void Composer::icon(Icon icon, Rect area) {
    custom(area.grown(area.h / 2),
           [=, view = view_](Canvas canvas) { view->paint_icon(canvas, area, icon); });
}

void Composer::custom(Rect area, std::function<void(Canvas)> paint) {
    result.layers.push_back({area, std::move(paint)});
}

void Composer::paragraph(const std::string& words, Rect area, float size, Color color,
                         Align align) {
    const float smallest = 0.7F * size;
    while (size > smallest && paragraph_height(words, area.w, size) > area.h) size -= 1;
    for (std::string& line : wrap_text(words, size * result.unit, area.w)) {
        if (area.h < px(size)) break;
        text(std::move(line), area.cut_top(px(size * line_spacing)), size, color, align);
    }
}

int Composer::paragraph_height(const std::string& words, int width, float size) const {
    return static_cast<int>(wrap_text(words, size * result.unit, width).size()) *
           px(size * line_spacing);
}

void Composer::item(const Page& page, int index, Rect area) {
    const Item& item = page.items[static_cast<std::size_t>(index)];
    const bool selected = item.kind == Item::Kind::tool ? item.on : index == page.selected;
    const Color fill = selected ? palette.accent : palette.surface;
    const Color ink = selected ? palette.on_accent : palette.text;
    raised(area, item_radius, fill);
    result.hotspots.push_back({area.grown(0, px(4)), {.part = Target::Part::item, .item = index}});

    Rect inner = area.grown(-px(16), 0);
    switch (item.kind) {
        case Item::Kind::record:
            return cells(item.cells, area, 17, ink);
        case Item::Kind::level:
            return level(item, area, ink);
        case Item::Kind::tool:
            inner = area.grown(-px(12), 0);
            text(item.value,
                 inner.cut_right(rounded(text_width(item.value, 13 * result.unit)) + px(6)), 13,
                 ink.faded(0.7F), Align::right);
            return text(item.label, inner, 16, ink);
        case Item::Kind::choice:
            inner.w += px(10);
            if (item.label.empty()) return choice(item, index, area.grown(-px(6), 0), ink);
            choice(item, index, inner.cut_right(inner.w * 57 / 100), ink);
            break;
        case Item::Kind::toggle:
            toggle(item.on, inner.cut_right(px(50)).centred(px(50), px(26)), ink, fill);
            break;
        case Item::Kind::button:
            if (item.rating >= 0) {
                rating(item.rating, inner.cut_right(px(85)), ink);
            } else if (!item.value.empty()) {
                const Rect value = inner.cut_right(inner.w * 55 / 100);
                if (arrow_of(item.value) == Direction::none) {
                    text(item.value, value, item_text, ink, Align::right);
                } else {
                    arrow(arrow_of(item.value), Rect(value).cut_right(px(22)), 19, ink);
                }
            } else {
                return text(item.label, area.grown(-px(10), 0), item.wide ? 24 : item_text, ink,
                            Align::centre);
            }
            break;
    }
    text(item.label, inner, item_text, ink);
}

/// A row of a table: a rank, a name, three figures and a date.
void Composer::cells(std::span<const std::string> texts, Rect area, float size, Color color) {
    constexpr std::array shares{8, 28, 13, 15, 14, 22};
    area = area.grown(-px(14), 0);
    const int width = area.w;
    for (std::size_t i = 0; i < std::min(texts.size(), shares.size()); ++i) {
        text(texts[i], area.cut_left(width * shares.at(i) / 100), size, color,
             i < 2 ? Align::left : Align::right);
    }
}

void Composer::choice(const Item& item, int index, Rect area, Color ink) {
    for (const bool more : {false, true}) {
        const Rect button = more ? area.cut_right(px(30)) : area.cut_left(px(30));
        custom(button, [=, size = 13 * result.unit](Canvas canvas) {
            paint_chevron(Pen(canvas, button.centre(), size, more ? 0 : pi), 0.26F, ink);
        });
        result.hotspots.push_back(
            {button.grown(px(6), 0),
             {.part = more ? Target::Part::more : Target::Part::less, .item = index}});
    }
    text(item.value, area, item_text, ink, Align::centre);
}

/// The knob's side and the filled track both say "on", so colour is not needed.
void Composer::toggle(bool on, Rect area, Color ink, Color behind) {
    box(area, 13, on ? ink : mix(behind, ink, 0.6F));
    if (!on) box(area.grown(-px(2)), 11, behind);
    const Rect knob = on ? area.cut_right(area.h) : area.cut_left(area.h);
    box(knob.grown(-px(on ? 4 : 6)), 9, on ? behind : mix(behind, ink, 0.6F));
}

void Composer::rating(int pips, Rect area, Color ink) {
    for (int i = 0; i < 5; ++i) {
        const int size = px(i < pips ? 12 : 6);
        box(area.cut_left(px(17)).centred(size, size), 6, i < pips ? ink : ink.faded(0.35F));
    }
}

void Composer::arrow(Direction direction, Rect area, float size, Color ink) {
    custom(area, [=, pixels = 0.62F * size * result.unit](Canvas canvas) {
        const Pen pen(canvas, area.centre(), pixels, Vec::of(direction).angle());
        pen.line({-0.55F, 0}, {0.5F, 0}, 0.24F, ink);
        paint_chevron(pen.at({0.32F, 0}), 0.24F, ink);
    });
}

int Composer::key_width(const KeyCap& key, float size) const {
    return std::max(px(key_height * size),
                    rounded(text_width(key.text, 0.92F * size * result.unit)) + px(0.9F * size));
}

int Composer::hints_width(std::span<const Hint> hints, float size) const {
    int width = -px(hint_gap * size);
    for (const Hint& hint : hints) {
        if (hint.keys.empty()) continue;
        for (const KeyCap& key : hint.keys) width += key_width(key, size) + px(key_gap * size);
        if (!hint.label.empty()) width += px(label_gap * size);
        width += rounded(text_width(hint.label, size * result.unit)) + px(hint_gap * size);
    }
    return std::max(width, 0);
}

void Composer::hints(std::span<const Hint> hints, Rect area, float size) {
    while (size > 8 && hints_width(hints, size) > area.w) size -= 0.5F;
    Rect row = area.centred(hints_width(hints, size), px(key_height * size));
    for (const Hint& hint : hints) {
        if (hint.keys.empty()) continue;
        for (const KeyCap& key : hint.keys) {
            const Rect cap = row.cut_left(key_width(key, size));
            row.cut_left(px(key_gap * size));
            if (!palette.outlined)
                box(cap.moved({0, px(2)}), 6, mix(palette.muted, palette.shade, 0.55F));
            box(cap, 6, palette.muted);
            if (arrow_of(key.text) == Direction::none) {
                text(key.text, cap, 0.92F * size, palette.card, Align::centre);
            } else {
                arrow(arrow_of(key.text), cap, size, palette.card);
            }
            result.hotspots.push_back(
                {cap.grown(px(2)), {.part = Target::Part::key, .action = key.action}});
        }
        if (!hint.label.empty()) row.cut_left(px(label_gap * size));
        const Rect label = row.cut_left(rounded(text_width(hint.label, size * result.unit)));
        text(hint.label, label, size, palette.muted);
        if (hint.keys.size() == 1) {
            result.hotspots.push_back({label.grown(px(6), 0),
                                       {.part = Target::Part::key, .action = hint.keys[0].action}});
        }
        row.cut_left(px(hint_gap * size));
    }
}

void Composer::plan(const Plan& plan, const Grid& grid) {
    custom(grid.area(),
           [&plan, grid, view = view_](Canvas canvas) { view->paint_plan(canvas, plan, grid); });
}

Rect Composer::sketch(const std::shared_ptr<const Sketch>& sketch, Rect area) {
    const Rect place = board(sketch->plan, area);
    result.shows_scene = false;
    custom(place, [sketch, grid = result.grid, view = view_](Canvas canvas) {
        view->paint_plan(canvas, sketch->plan, grid);
    });
    return place;
}

void Composer::stars(int earned, Rect area, Color unlit) {
    for (int i = 0; i < 3; ++i) {
        const Rect place = area.cut_left(area.w / (3 - i)).centred(area.h, area.h);
        custom(place.grown(2), [=, lit = i < earned](Canvas canvas) {
            const Pen pen(canvas, place.centre(), real(place.h));
            if (lit) pen.star({0, 0.04F}, 5, 0.62F, 0.34F, black.faded(0.55F));
            lit ? paint_star(pen.at({}, 0.92F)) : pen.star({0, 0.03F}, 5, 0.46F, 0.22F, unlit);
        });
    }
}

void Composer::level(const Item& item, Rect area, Color ink) {
    const Rect picture = area.cut_left(area.w * 3 / 5).grown(-px(5));
    const int cell =
        std::max(1, std::min(picture.w / item.plan->width(), picture.h / item.plan->height()));
    const Rect place = picture.centred(cell * item.plan->width(), cell * item.plan->height());
    plan(*item.plan, {place.corner(), item.plan->size(), cell});

    area = area.grown(0, -px(12));
    area.cut_right(px(6));
    if (item.on) {
        stars(item.rating, area.cut_bottom(px(14)), ink.faded(0.3F));
    } else {
        box(place, 0, palette.background.faded(0.72F));
        custom(place, [centre = place.centre(), size = 26 * result.unit,
                       color = palette.muted](Canvas canvas) {
            const Pen pen(canvas, centre, size);
            pen.arc({0, -0.16F}, 0.24F, pi - 0.5F, 2 * pi + 0.5F, 0.13F, color);
            pen.blob({{-0.4F, -0.06F},
                      {-0.4F, -0.06F},
                      {0.4F, -0.06F},
                      {0.4F, -0.06F},
                      {0.4F, 0.6F},
                      {-0.4F, 0.6F}},
                     color);
        });
    }
    text(item.label, area, 24, item.on ? ink : ink.faded(0.55F), Align::centre);
}

Rect Composer::board(const Plan& plan, Rect area) {
    const Point size = plan.size();
    result.shows_scene = true;
    const int largest =
        std::clamp(std::min(area.w / size.x, area.h / size.y), 1, std::max(1, px(96)));
    const int cell = view_->choose_cell(largest);
    const Rect place = area.centred(size.x * cell, size.y * cell);
    result.grid = {place.corner(), size, cell};

    // Where the floor is the colour of the background, an open edge needs a line to be seen.
    if (palette.outlined) {
        const int line = std::max(1, px(2));
        Rect frame = place.grown(2 * line);
        for (const Rect side : {frame.cut_top(line), frame.cut_bottom(line), frame.cut_left(line),
                                frame.cut_right(line)}) {
            box(side, 0, palette.text.faded(0.6F));
        }
    }
    return place;
}

}  // namespace serpiente
