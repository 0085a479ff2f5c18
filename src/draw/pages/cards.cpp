// What all cards share, and the prompt, the countdown and the pause.

#include "draw/pages/cards.hpp"

#include <utility>

#include "app/text/touch_phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

/// A prompt's keys. `caption` is their label, if that needs lines of its own.
struct PromptKeys {
    std::vector<Hint> hints;
    std::string caption;
};

constexpr float prompt_key_text = 17;

PromptKeys fit_prompt_keys(const LayoutBuilder& ui, std::vector<Hint> hints, int width) {
    const bool all_do_the_same = !hints.empty() && !hints.front().snake &&
                                 std::ranges::equal(hints.front().keys, hints.back().keys, {},
                                                    &KeyCap::action, &KeyCap::action);
    const auto fits = [&] {
        return size_of_keys(ui, hints, 4 * width, prompt_key_text).x <= width;
    };
    // Several players' names can go, since each snake on the board has a tag.
    if (!hints.empty() && hints.front().snake && !fits()) {
        for (Hint& hint : hints) hint.label.clear();
    }
    if (!all_do_the_same) return {std::move(hints)};
    // On a phone, one set of buttons is enough.
    if (ui.handheld) hints = {{hints.front().keys, hints.back().label}};
    if (!ui.layout.pad.empty()) return {{}, hints.front().label};
    if (fits()) return {std::move(hints)};
    std::string caption = std::exchange(hints.back().label, "");
    return {std::move(hints), std::move(caption)};
}

PromptKeys continue_key() {
    PromptKeys keys;
    keys.hints.emplace_back().keys.push_back({tr("Continue")});
    return keys;
}

/// A prompt that must first be tapped away does not ask the player to steer.
std::string prompt_title(const LayoutBuilder& ui, const PromptCard& prompt) {
    const bool asks_to_steer = prompt.text == describe_touch(ui.page.touch).prompt;
    return ui.layout.awaits_tap && asks_to_steer ? "" : prompt.text;
}

}  // namespace

/// A bright rim and a soft shadow set a card off from the board and from the background alike.
Rect add_blank_card(LayoutBuilder& ui, Rect card, float radius) {
    ui.layout.card = card;
    if (ui.palette.outlined) {
        ui.box(card.grown(ui.px(4)), radius + 4, ui.palette.background);
        ui.raised_box(card, radius, ui.palette.card);
    } else {
        for (const float spread : {7.F, 4.F, 1.F})
            ui.box(card.grown(ui.px(spread)).moved({0, ui.px(4)}), radius + spread,
                   black.faded(0.1F));
        ui.box(card, radius, mix(ui.palette.muted, ui.palette.text, 0.5F));
        ui.box(card.grown(-ui.px(3)), radius - 3, ui.palette.card);
    }
    return card.centred(card.w - card_margins(ui).x, card.h - card_margins(ui).y);
}

void add_card_text(LayoutBuilder& ui, const std::string& text, Rect& area, float size,
                   Color color) {
    ui.paragraph(text, area.cut_top(ui.paragraph_size(text, area.w, size).y), size, color,
                 Align::centre);
}

CardPlan plan_prompt(LayoutBuilder& ui, const PromptCard& prompt, Point room) {
    const float title_size = ui.by_shape(26.F, 26.F, 22.F);
    const float size = ui.by_shape(17.F, 17.F, 15.F);
    const int most = room.x - card_margins(ui).x;
    const PromptKeys keys =
        ui.layout.awaits_tap ? continue_key() : fit_prompt_keys(ui, prompt.keys, most);
    const std::string title = prompt_title(ui, prompt);
    const auto measure = [&](int width) {
        Point total;
        for (const Point part : {ui.paragraph_size(title, width, title_size),
                                 ui.paragraph_size(prompt.details, width, size),
                                 size_of_twists(ui, prompt.twists, width),
                                 ui.paragraph_size(keys.caption, width, size),
                                 size_of_keys(ui, keys.hints, width, prompt_key_text)})
            total = {std::max(total.x, part.x), total.y + part.y};
        return total;
    };
    const int width = std::min(measure(most).x + ui.px(10), most);
    const int space = ui.px(6);

    const auto add = [&ui, &prompt, keys, title, title_size, size, space](Rect place) {
        const Palette& palette = ui.palette;
        Rect card = add_blank_card(ui, place);
        const bool stands_alone = prompt.details.empty() && prompt.twists.empty();
        add_card_text(ui, title, card, title_size, stands_alone ? palette.text : palette.accent);
        add_card_text(ui, prompt.details, card, size, palette.text);
        if (!prompt.twists.empty()) card.cut_top(space);
        add_twist_lines(ui, prompt.twists, card);
        card.cut_top(space);
        add_card_text(ui, keys.caption, card, size, palette.muted);
        add_keys(ui, keys.hints, card, prompt_key_text);
    };
    const int spaces = (prompt.twists.empty() ? 2 : 3) * space;
    return {Point{width, measure(width).y + spaces} + card_margins(ui), add};
}

void add_countdown(LayoutBuilder& ui) {
    const Grid& grid = ui.layout.grid;
    Rect area = ui.layout.board;
    if (grid.cropped) area.h /= 2;  // The head is in the middle.
    Rect disc = area.centred(ui.px(112), ui.px(112));
    const auto hidden = [&](const Snake& snake) {
        return grid.rect(ui.scene.game->maze().point(snake.head)).grown(ui.px(24)).touches(disc);
    };
    if (!grid.cropped && std::ranges::any_of(ui.scene.game->snakes(), hidden))
        disc = place_card(ui, area, {disc.w, disc.h}, false).area;
    add_blank_card(ui, disc, 56);
    ui.text(ui.page.title, disc, 68, ui.palette.accent, Align::centre);
}

int height_of_items(const LayoutBuilder& ui, int columns) {
    const int count = static_cast<int>(ui.page.items.size());
    return (count + columns - 1) / columns * ui.px(54) - ui.px(button_gap);
}

/// The twists are left out if they would make the card too high.
void add_pause(LayoutBuilder& ui, const PauseCard& pause, Rect area) {
    const bool explains = !pause.twists.empty();
    const int least_columns = ui.page.items.size() > 4 ? 2 : 1;
    const int columns = ui.by_shape(1, 2, explains ? least_columns + 1 : least_columns);
    const float usual_width = columns == 1 ? 256 : 400;
    const int room = std::min(area.w - ui.px(40), ui.px(560));
    const int needed =
        std::max(ui.px(usual_width), size_of_twists(ui, pause.twists, room).x + ui.px(10));
    const int width = columns > 2 ? room : std::min(room, needed);
    const int words = ui.paragraph_size(pause.text, width, 15).y;
    const int list = height_of_items(ui, columns);
    const int twists = explains ? ui.px(6) + size_of_twists(ui, pause.twists, width).y : 0;
    const int height = ui.px(46 + 12 + 8) + words + twists + list;
    if (explains && height + card_margins(ui).y > area.h) return add_pause(ui, {pause.text}, area);

    ui.box(ui.layout.board, 0, ui.palette.background.faded(0.3F));
    const Point size = Point{width, height} + card_margins(ui);
    Rect card = add_blank_card(ui, place_card(ui, area, size, false).area);
    ui.text(ui.page.title, card.cut_top(ui.px(46)), 32, ui.palette.text, Align::centre);
    ui.paragraph(pause.text, card.cut_top(words), 15, ui.palette.muted, Align::centre);
    if (explains) card.cut_top(ui.px(6));
    add_twist_lines(ui, pause.twists, card);
    card.cut_top(ui.px(12));
    const int list_width = columns == 1 ? std::min(width, ui.px(usual_width)) : width;
    add_item_grid(ui, columns, card.cut_top(list).centred(list_width, list));
}

}  // namespace serpiente
