// What floats over a game: the prompt, the countdown, and the menus of a pause and a result.

#include <ranges>

#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

constexpr float card_radius = 22;
constexpr Cell largest_maze_kept_in_view = 1500;
constexpr std::size_t most_foods_kept_in_view = 10;

struct Sight {
    Rect area;
    int worth = 0;
};

/// What a card should not hide: heads and where they crashed most, then food, then the rest.
std::vector<Sight> sights_of(const Composer& c, const Game& game) {
    const Grid& grid = c.result.grid;
    const auto at = [&](Cell cell, int side = 1) {
        return grid.rect(game.maze().point(cell), side);
    };
    std::vector<Sight> sights;
    // People have the first seats, so their heads come first.
    for (int first = 1600; const Snake& snake : game.snakes()) {
        first -= 100;
        if (!snake.alive() && game.running()) continue;
        const int weight = snake.alive() || game.snakes().size() == 1 ? 4 : 1;
        sights.push_back({at(snake.head).grown(c.px(6)), first * weight});
        sights.push_back({at(snake.head).grown(std::min(grid.cell, c.px(36))), 100 * weight});
        sights.push_back({at(snake.head).grown(c.px(66)), 8 * weight});
        sights.push_back({at(snake.tail), 5 * weight});
    }
    if (game.running() && game.food().size() <= most_foods_kept_in_view) {
        for (const Cell food : game.food())
            sights.push_back({at(food, game.rules().food_size).grown(c.px(10)),
                              600 / game.setup().snakes / game.setup().snakes});
    }
    // Before a game, the player wants to study the maze.
    if (game.steps() == 0 && game.maze().cell_count() <= largest_maze_kept_in_view) {
        const float side = real(grid.cell) / c.result.unit;
        const int wall_worth = 1 + rounded(side * side / 150);
        grid.for_each_cell_in(grid.area().grown(-grid.cell), [&](Point p) {
            const Tile tile = game.maze().tile(p);
            if (tile.is_wall()) sights.push_back({grid.rect(p), wall_worth});
            if (tile.is_portal() || tile.is_exit())
                sights.push_back({grid.rect(p), 30 + 4 * wall_worth});
        });
    }
    return sights;
}

struct Placing {
    Rect card;
    float cost = 0;
};

/// The place in `area` where a card hides the least; of those, the nearest to the board's middle.
Placing place_card(const Composer& c, const Game& game, Rect area, Point size) {
    const std::vector<Sight> sights = sights_of(c, game);
    const Rect board = c.result.grid.area();
    const auto cost = [&](Rect card) {
        const Vec astray = (card.centre() - board.centre()) * (1 / c.result.unit);
        float sum = std::abs(astray.x) / 3 + std::abs(astray.y) / 40;
        if (c.shape == Shape::tall) {  // There is room to keep clear of the board.
            sum += real(std::max(0, (card & board.grown(c.px(12))).h)) / c.result.unit;
        } else if ((card & board.grown(-c.px(12))) != card) {
            sum += 12;
        }
        for (const auto& [place, worth] : sights) sum += place.touches(card) ? real(worth) : 0;
        return sum;
    };

    constexpr int steps = 12;
    const Rect middle = area.centred(size.x, size.y);
    const Point play{std::max(0, area.w - size.x) / 2, std::max(0, area.h - size.y) / 2};
    Placing best{middle, cost(middle)};
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            const Rect card = middle.moved({play.x * x / steps, play.y * y / steps});
            best = std::min(best, {card, cost(card)},
                            [](Placing a, Placing b) { return a.cost < b.cost; });
        }
    }
    return best;
}

/// A bright rim and a soft shadow set a card off from the board and from the background alike.
void compose_card_back(Composer& c, Rect card, float radius) {
    c.result.card = card;
    if (c.palette.outlined) {
        c.box(card.grown(c.px(4)), radius + 4, c.palette.background);
        return c.raised(card, radius, c.palette.card);
    }
    for (const float spread : {7.F, 4.F, 1.F})
        c.box(card.grown(c.px(spread)).moved({0, c.px(4)}), radius + spread, black.faded(0.1F));
    c.box(card, radius, mix(c.palette.muted, c.palette.text, 0.5F));
    c.box(card.grown(-c.px(3)), radius - 3, c.palette.card);
}

Point margins(const Composer& c) { return {c.px(2 * 20), c.px(2 * 14)}; }

/// Puts a card in its place, and returns the part inside its margins.
Rect open_card(Composer& c, const Game& game, Rect area, Point inside, int headroom = 0) {
    Rect card = place_card(c, game, area, inside + margins(c) + Point{0, headroom}).card;
    card.cut_top(headroom);
    compose_card_back(c, card, card_radius);
    return card.centred(inside.x, inside.y);
}

/// A prompt is wide and low, or narrow if that lets it hide much less.
void compose_prompt(Composer& c, const Page& page, const Game& game, Rect area) {
    constexpr float key_size = 17;
    std::vector<Hint> legend = page.legend;

    if (c.handheld && legend.size() > 1 && legend.front().snake < 0) {
        legend = {{legend.front().keys, legend.back().label}};  // One set of buttons is enough.
    }
    const auto size_within = [&](float most) {
        const int room = std::min(area.w - margins(c).x, c.px(most));
        const Point keys = size_of_keys(c, legend, room, key_size);
        int width = std::max(keys.x, c.width_of(page.text, 26));
        for (const std::string& line : wrap_text(page.subtitle, 17 * c.result.unit, room))
            width = std::max(width, c.width_of(line, 17));
        width = std::min(width + c.px(10), room);
        const int words = c.paragraph_height(page.subtitle, width, 17);
        return Point{width, c.px(words > 0 ? 58 : 50) + words + keys.y};
    };
    const auto cost = [&](Point size) { return place_card(c, game, area, size + margins(c)).cost; };
    const Point wide = size_within(560);
    const Point narrow = size_within(300);
    const bool narrower = narrow.y + margins(c).y <= area.h && cost(narrow) + 100 < cost(wide);

    Rect card = open_card(c, game, area, narrower ? narrow : wide);
    c.text(page.text, card.cut_top(c.px(40)), 26,
           page.subtitle.empty() ? c.palette.text : c.palette.accent, Align::centre);
    c.paragraph(page.subtitle, card.cut_top(c.paragraph_height(page.subtitle, card.w, 17)), 17,
                c.palette.text, Align::centre);
    compose_keys(c, legend, card, key_size);
}

void compose_countdown(Composer& c, const Page& page, const Game& game) {
    const Grid& grid = c.result.grid;
    Rect disc = grid.area().centred(c.px(112), c.px(112));
    const auto hidden = [&](const Snake& snake) {
        return grid.rect(game.maze().point(snake.head)).grown(c.px(24)).touches(disc);
    };
    if (std::ranges::any_of(game.snakes(), hidden))
        disc = place_card(c, game, grid.area(), {disc.w, disc.h}).card;
    compose_card_back(c, disc, 56);
    c.text(page.title, disc, 68, c.palette.accent, Align::centre);
}

void compose_pause(Composer& c, const Page& page, const Game& game, Rect area) {
    c.box(c.result.grid.area(), 0, c.palette.background.faded(0.3F));
    const int count = static_cast<int>(page.items.size());
    const int columns = c.shape == Shape::tall || (c.shape == Shape::low && count > 4) ? 2 : 1;
    const int width = std::min(area.w - c.px(40), c.px(columns == 1 ? 256 : 400));
    const int words = c.paragraph_height(page.text, width, 15);
    const int list = (count + columns - 1) / columns * c.px(54) - c.px(8);

    Rect card = open_card(c, game, area, {width, c.px(46 + 12 + 8) + words + list});
    c.text(page.title, card.cut_top(c.px(46)), 32, c.palette.text, Align::centre);
    c.paragraph(page.text, card.cut_top(words), 15, c.palette.muted, Align::centre);
    card.cut_top(c.px(12));
    for (int i = 0; const Rect place : divide(card.cut_top(list), count, columns, c.px(8)))
        compose_item(c, page, i++, place);
}

int width_of_fact(const Composer& c, const Fact& fact) {
    return std::min(std::max(c.width_of(fact.heading, 26), c.width_of(fact.text, 13)), c.px(120)) +
           c.px(42);
}

/// An icon beside a figure, with its name under that.
void compose_fact(Composer& c, const Fact& fact, Rect area) {
    area = area.centred(area.w, c.px(48));
    c.icon(fact.icon, area.cut_left(c.px(34)).centred(c.px(34), c.px(34)));
    area.cut_left(c.px(8));
    c.text(fact.heading, area.cut_top(c.px(32)), 26, c.palette.text);
    c.text(fact.text, area, 13, c.palette.muted);
}

/// A snake beside its figure, with its name under both.
void compose_standing(Composer& c, const Fact& fact, Rect area, bool winner) {
    if (winner) c.box(area.grown(c.px(2)), 14, c.palette.accent);
    c.box(area, 12, c.palette.surface);
    area = area.grown(-c.px(5));
    c.text(fact.text, area.cut_bottom(c.px(20)), 14, c.palette.muted, Align::centre);
    const int figure = std::min(c.width_of(fact.heading, 24) + c.px(6), area.w / 2);
    area = area.centred(std::min(area.w, c.px(56) + figure), area.h);
    c.text(fact.heading, area.cut_right(figure), 24, c.palette.text, Align::right);
    c.swatch(fact.snake, area.centred(area.w, c.px(22)));
}

/// Three stars in an arch, sitting on the top edge of a card.
void compose_stars(Composer& c, int earned, Rect card) {
    const Vec top{card.centre().x, real(card.y)};
    for (const int i : {0, 2, 1}) {
        const float side = real(i - 1);
        const float size = i == 1 ? 74 : 58;
        const Vec centre = top + Vec{76 * side, i == 1 ? -4.F : 6.F} * c.result.unit;
        c.star(centre, 1.36F * size, c.palette.text, 0.26F * side);
        c.star(centre, 1.2F * size, c.palette.card, 0.26F * side);
        c.star(centre, 0.9F * size, c.palette.surface, 0.26F * side);
        if (i < earned) c.lit_star(centre, 0.92F * size, c.palette.accent, 0.26F * side);
    }
}

/// Buttons in one row, each as wide as its label needs; in two columns if the card is narrow.
void compose_choices(Composer& c, const Page& page, Rect area, int columns) {
    const int count = static_cast<int>(page.items.size());
    const int gap = c.px(8);
    if (columns < count) {
        for (int i = 0; const Rect place : divide(area, count, columns, gap))
            compose_item(c, page, i++, place);
        return;
    }
    const auto need = [&](const Item& item) { return c.width_of(item.label, 19) + c.px(70); };
    int total = 0;
    for (const Item& item : page.items) total += need(item);
    for (int i = 0; const Item& item : page.items) {
        const int width = (area.w - gap * (count - 1 - i)) * need(item) / total;
        total -= need(item);
        compose_item(c, page, i++, area.cut_left(width));
        area.cut_left(gap);
    }
}

void compose_result(Composer& c, const Page& page, const Game& game, Rect area) {
    const bool tall = c.shape == Shape::tall;
    const bool standings = !page.facts.empty() && page.facts.front().snake >= 0;
    const int facts = static_cast<int>(page.facts.size());
    const int width = std::min(area.w - c.px(40), c.px(page.stars > 0 ? 580 : 640));
    // The figures stand beside the title where there is room, and otherwise have rows of their own.
    const bool beside = !tall && !standings && page.stars == 0 && facts > 0 && facts <= 3;
    const int fact_columns = std::max(1, tall && facts > 3 ? (facts + 1) / 2 : facts);
    const int fact_rows = beside ? 0 : (facts + fact_columns - 1) / fact_columns;
    const int columns = tall ? 2 : page.columns;
    const int buttons = (page.columns + columns - 1) / columns * c.px(54) - c.px(8);
    const int words = c.paragraph_height(page.text, width, 17);
    const int crest = page.stars > 0 ? c.px(28) : 0;
    const int figures = fact_rows * c.px(standings ? 66 : 58);

    Rect card = open_card(
        c, game, area, {width, crest + c.px(fact_rows > 0 ? 75 : 70) + words + figures + buttons},
        page.stars > 0 ? c.px(50) : 0);
    if (page.stars > 0) compose_stars(c, page.stars, c.result.card);
    card.cut_top(crest);
    Rect top = card.cut_top(c.px(50));
    for (const Fact& fact : page.facts | std::views::reverse) {
        if (!beside) break;
        compose_fact(c, fact, top.cut_right(width_of_fact(c, fact)));
        top.cut_right(c.px(18));
    }
    const Align align = beside ? Align::left : Align::centre;
    c.text(page.title, top, tall ? 30 : 34, c.palette.accent, align);
    c.paragraph(page.text, card.cut_top(words), 17, c.palette.text, align);

    card.cut_top(c.px(8));
    const Rect table =
        card.cut_top(figures).centred(std::min(width, fact_columns * c.px(150)), figures - c.px(6));
    auto fact = page.facts.begin();
    for (const Rect place : divide(table, beside ? 0 : facts, fact_columns, c.px(6))) {
        if (fact->snake >= 0) {
            compose_standing(c, *fact, place, game.winner() == fact->snake);
        } else {
            compose_fact(c, *fact,
                         place.centred(std::min(place.w, width_of_fact(c, *fact)), place.h));
        }
        ++fact;
    }
    card.cut_bottom(c.px(7));
    compose_choices(c, page, card.cut_bottom(buttons), columns);
}

}  // namespace

void compose_card(Composer& c, const Page& page, const Game& game, Rect area) {
    if (page.items.empty()) {
        if (!page.title.empty()) compose_countdown(c, page, game);
        if (!page.text.empty()) compose_prompt(c, page, game, area);
    } else if (page.columns == 1) {
        compose_pause(c, page, game, area);
    } else {
        compose_result(c, page, game, area);
    }
}

}  // namespace serpiente
