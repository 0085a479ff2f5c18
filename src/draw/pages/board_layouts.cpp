#include <array>
#include <ranges>

#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

/// How much of what matters a card would hide: heads and where they crashed most, then food.
int cost_of_covering(Rect card, const Game& game, const Grid& grid) {
    const auto hides = [&](Cell cell, int margin) {
        return grid.rect(game.maze().point(cell)).grown(margin * grid.cell).touches(card) ? 1 : 0;
    };
    int cost = 0;
    for (const Snake& snake : game.snakes()) {
        cost += 1000 * hides(snake.head, 0) + 100 * hides(snake.head, 1) + 2 * hides(snake.head, 3);
        cost += hides(snake.tail, 0);
    }
    if (game.running() && game.food().size() < 10) {
        for (const Cell food : game.food()) cost += 10 * hides(food, game.rules().food_size - 1);
    }
    return cost;
}

/// Puts a card where it hides the least, over the board if it can.
Rect place_card(const Composer& c, const Game& game, Rect area, int width, int height) {
    const Rect board = c.result.grid.area();
    const Rect middle = area.centred(width, height);
    const int near = std::max(0, (board.h - height) / 2 - std::max(c.px(44), board.h / 10));
    const int far = std::max(0, (area.h - height) / 2);
    const std::array shifts{-near, near, 0, -far, far};
    const auto at = [&](int shift) { return middle.moved({0, shift}); };
    return at(std::ranges::min(
        shifts, {}, [&](int shift) { return cost_of_covering(at(shift), game, c.result.grid); }));
}

void compose_prompt(Composer& c, const Page& page, const Game& game, Rect area) {
    constexpr float key_size = 17;
    int words = rounded(text_width(page.text, 26 * c.result.unit));
    for (const std::string& line : wrap_text(page.subtitle, 17 * c.result.unit, area.w)) {
        words = std::max(words, rounded(text_width(line, 17 * c.result.unit)));
    }
    const int width =
        std::min(std::max(words, c.hints_width(page.legend, key_size)) + c.px(56), area.w);
    const int more = page.subtitle.empty()
                         ? 0
                         : c.paragraph_height(page.subtitle, width - c.px(40), 17) + c.px(6);
    Rect card = place_card(c, game, area, width, c.px(112) + more);
    c.raised(card, 20, c.palette.card);
    card = card.grown(-c.px(20), -c.px(12));
    c.text(page.text, card.cut_top(c.px(44)), 26, c.palette.text, Align::centre);
    c.paragraph(page.subtitle, card.cut_top(more), 17, c.palette.text, Align::centre);
    c.hints(page.legend, card, key_size);
}

void compose_countdown(Composer& c, const Page& page) {
    const Rect disc = c.result.grid.area().centred(c.px(120), c.px(120));
    c.raised(disc, 60, c.palette.card);
    c.text(page.title, disc, 72, c.palette.accent, Align::centre);
}

void compose_pause(Composer& c, const Page& page) {
    const Rect board = c.result.grid.area();
    c.box(board, 0, c.palette.background.faded(0.45F));
    const int count = static_cast<int>(page.items.size());
    Rect card = board.centred(c.px(400), c.px(130) + count * c.px(58));
    c.raised(card, 24, c.palette.card);
    card = card.grown(-c.px(28), -c.px(18));
    c.text(page.title, card.cut_top(c.px(52)), 36, c.palette.text, Align::centre);
    c.text(page.text, card.cut_top(c.px(26)), 16, c.palette.muted, Align::centre);
    card.cut_top(c.px(16));
    for (int i = 0; i < count; ++i) c.item(page, i, card.cut_top(c.px(58)).cut_top(c.px(48)));
}

void compose_result(Composer& c, const Page& page, const Game& game, Rect area) {
    const int inner = c.px(650);
    const int words = c.paragraph_height(page.text, inner, 17);
    Rect card = place_card(c, game, area, inner + c.px(48), c.px(162) + words);
    c.raised(card, 24, c.palette.card);
    card = card.grown(-c.px(24), -c.px(18));

    Rect top = card.cut_top(c.px(56));
    for (const Fact& fact : page.facts | std::views::reverse) {
        const float widest = std::max(text_width(fact.heading, 26 * c.result.unit),
                                      text_width(fact.text, 13 * c.result.unit));
        Rect figure = top.cut_right(std::min(rounded(widest), c.px(110)) + c.px(44));
        top.cut_right(c.px(22));
        c.icon(fact.icon, figure.cut_left(c.px(36)).centred(c.px(36), c.px(36)));
        figure.cut_left(c.px(8));
        c.text(fact.heading, figure.cut_top(c.px(34)), 26, c.palette.text);
        c.text(fact.text, figure.cut_top(c.px(16)), 13, c.palette.muted);
    }
    if (page.stars > 0)
        c.stars(page.stars, top.cut_right(c.px(168)).grown(0, -c.px(3)), c.palette.surface);
    c.text(page.title, top, 36, c.palette.accent);
    c.paragraph(page.text, card.cut_top(words), 17, c.palette.text, Align::left);

    Rect row = card.cut_bottom(c.px(54)).cut_top(c.px(48));
    const int count = static_cast<int>(page.items.size());
    const int pitch = (row.w + c.px(10)) / count;
    for (int i = 0; i < count; ++i) c.item(page, i, row.cut_left(pitch).cut_left(pitch - c.px(10)));
}

}  // namespace

void compose_board(Composer& c, const Page& page, const Game& game, Rect area) {
    const bool replay = page.layout == Page::Layout::replay;
    const int panel_height = std::max(32, c.px(58));
    const int timeline_height = replay ? c.px(50) : 0;
    Rect room = area;
    room.cut_top(panel_height + c.px(6));
    room.cut_bottom(timeline_height + c.px(2));
    const Rect board = c.board(game.maze(), room);

    const int width = std::min(area.w, std::max(board.w, c.px(620)));
    const Rect column = area.centred(width, area.h);
    c.result.panel = {column.x, board.y - panel_height - (c.palette.outlined ? c.px(6) : 0), width,
                      panel_height};

    if (replay) {
        Rect strip =
            Rect{column.x, board.bottom() + c.px(6), width, timeline_height - c.px(6)}.grown(
                -c.px(8), 0);
        c.result.timeline = strip.cut_top(c.px(24));
        c.text(page.text, strip, 14, c.palette.muted, Align::centre);
    } else if (page.items.empty()) {
        if (!page.title.empty()) compose_countdown(c, page);
        if (!page.text.empty()) compose_prompt(c, page, game, room);
    } else if (page.columns == 1) {
        compose_pause(c, page);
    } else {
        compose_result(c, page, game, room);
    }
}

}  // namespace serpiente
