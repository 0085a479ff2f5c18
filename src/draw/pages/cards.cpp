// What floats over a game: the prompt, the countdown, and the menus of a pause and a result.

#include "app/ui/wanted_items.hpp"
#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr int largest_maze_kept_in_view = 1500;
constexpr std::size_t most_foods_kept_in_view = 10;

/// Something that a card should not hide.
struct Obstacle {
    Rect area;
    int cost = 0;  ///< Of hiding it.
};

/// Heads and where they crashed cost the most, then food, then the rest.
std::vector<Obstacle> find_obstacles(const LayoutBuilder& ui) {
    const Game& game = *ui.scene.game;
    const Grid& grid = ui.layout.grid;
    const auto at = [&](Cell cell, int side = 1) {
        return grid.rect(game.maze().point(cell), side);
    };
    std::vector<Obstacle> found{{ui.layout.xray.neck, 200}, {ui.layout.xray.tail, 200}};
    // People have the first seats, so the first heads matter most.
    for (int head_cost = 1600; const Snake& snake : game.snakes()) {
        head_cost -= 100;
        if (!snake.alive() && game.running()) continue;
        const int weight = snake.alive() || game.is_solo() ? 4 : 1;
        found.push_back({at(snake.head).grown(ui.px(6)), head_cost * weight});
        found.push_back({at(snake.head).grown(std::min(grid.cell, ui.px(36))), 100 * weight});
        found.push_back({at(snake.head).grown(ui.px(66)), 8 * weight});
        found.push_back({at(snake.tail), 5 * weight});
    }
    if (game.running() && game.food().size() <= most_foods_kept_in_view) {
        for (const Item& item : wanted_items(game))
            found.push_back({at(item.cell, item.side).grown(ui.px(10)),
                             600 / game.setup().snakes / game.setup().snakes});
    }
    // Before a game, the player wants to study the maze.
    if (game.steps() == 0 && game.maze().cell_count() <= largest_maze_kept_in_view) {
        const float side = real(grid.cell) / ui.layout.unit;
        const int wall_cost = 1 + rounded(side * side / 150);
        grid.for_each_cell_in(grid.area().grown(-grid.cell), [&](Point p) {
            const Tile tile = game.maze().tile(p);
            if (tile.is_wall()) found.push_back({grid.rect(p), wall_cost});
            if (tile.is_portal() || tile.is_exit())
                found.push_back({grid.rect(p), 30 + 4 * wall_cost});
        });
    }
    return found;
}

struct Placement {
    Rect card;
    float cost = 0;
};

/// The place in `area` where a card hides the least; of those, the nearest to the board's middle.
Placement place_card(const LayoutBuilder& ui, Rect area, Point size) {
    const std::vector<Obstacle> obstacles = find_obstacles(ui);
    const Rect board = ui.layout.grid.area();
    const auto cost = [&](Rect card) {
        const Vec off_centre = (card.centre() - board.centre()) * (1 / ui.layout.unit);
        float sum = std::abs(off_centre.x) / 3 + std::abs(off_centre.y) / 40;
        if (ui.shape == Shape::tall) {  // There is room to keep clear of the board.
            sum += real(std::max(0, (card & board.grown(ui.px(12))).h)) / ui.layout.unit;
        } else if ((card & board.grown(-ui.px(12))) != card) {
            sum += 12;
        }
        for (const Obstacle& each : obstacles) sum += each.area.touches(card) ? real(each.cost) : 0;
        return sum;
    };

    constexpr int steps = 12;
    const Rect middle = area.centred(size.x, size.y);
    const Point slack{std::max(0, area.w - size.x) / 2, std::max(0, area.h - size.y) / 2};
    Placement best{middle, cost(middle)};
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            const Rect card = middle.moved({slack.x * x / steps, slack.y * y / steps});
            if (const float its_cost = cost(card); its_cost < best.cost) best = {card, its_cost};
        }
    }
    return best;
}

/// A bright rim and a soft shadow set a card off from the board and from the background alike.
void add_card_back(LayoutBuilder& ui, Rect card, float radius) {
    ui.layout.card = card;
    if (ui.palette.outlined) {
        ui.box(card.grown(ui.px(4)), radius + 4, ui.palette.background);
        return ui.raised_box(card, radius, ui.palette.card);
    }
    for (const float spread : {7.F, 4.F, 1.F})
        ui.box(card.grown(ui.px(spread)).moved({0, ui.px(4)}), radius + spread, black.faded(0.1F));
    ui.box(card, radius, mix(ui.palette.muted, ui.palette.text, 0.5F));
    ui.box(card.grown(-ui.px(3)), radius - 3, ui.palette.card);
}

Point margins(const LayoutBuilder& ui) { return {ui.px(2 * 20), ui.px(2 * 14)}; }

/// Puts a card in its place, and returns the part inside its margins. `headroom` is kept above it.
Rect add_blank_card(LayoutBuilder& ui, Rect area, Point inside, int headroom = 0) {
    Rect card = place_card(ui, area, inside + margins(ui) + Point{0, headroom}).card;
    card.cut_top(headroom);
    add_card_back(ui, card, 22);
    return card.centred(inside.x, inside.y);
}

/// A prompt is wide and low, or narrow if that lets it hide much less.
void add_prompt(LayoutBuilder& ui, const PromptCard& prompt, Rect area) {
    constexpr float key_size = 17;
    std::vector<Hint> hints = prompt.keys;
    const bool is_one_job = hints.size() > 1 && !hints.front().snake &&
                            std::ranges::equal(hints.front().keys, hints.back().keys, {},
                                               &KeyCap::action, &KeyCap::action);
    if (ui.handheld && is_one_job)
        hints = {{hints.front().keys, hints.back().label}};  // One set of buttons is enough.
    const auto size_within = [&](float most) {
        const int room = std::min(area.w - margins(ui).x, ui.px(most));
        const Point keys = size_of_keys(ui, hints, room, key_size);
        const int details = ui.paragraph_size(prompt.details, room, 17).x;
        const int widest = std::max({keys.x, ui.width_of(prompt.text, 26), details,
                                     size_of_twists(ui, prompt.twists, room).x});
        const int width = std::min(widest + ui.px(10), room);
        const int words = ui.paragraph_size(prompt.details, width, 17).y +
                          size_of_twists(ui, prompt.twists, width).y;
        return Point{width, ui.px(words > 0 ? 58 : 50) + words + keys.y};
    };
    const auto cost = [&](Point size) { return place_card(ui, area, size + margins(ui)).cost; };
    const Point wide = size_within(560);
    const Point narrow = size_within(300);
    const bool narrower = narrow.y + margins(ui).y <= area.h && cost(narrow) + 100 < cost(wide);

    Rect card = add_blank_card(ui, area, narrower ? narrow : wide);
    ui.text(prompt.text, card.cut_top(ui.px(40)), 26,
            prompt.details.empty() && prompt.twists.empty() ? ui.palette.text : ui.palette.accent,
            Align::centre);
    ui.paragraph(prompt.details, card.cut_top(ui.paragraph_size(prompt.details, card.w, 17).y), 17,
                 ui.palette.text, Align::centre);
    add_twist_lines(ui, prompt.twists, card);
    add_keys(ui, hints, card, key_size);
}

void add_countdown(LayoutBuilder& ui) {
    const Grid& grid = ui.layout.grid;
    Rect disc = grid.area().centred(ui.px(112), ui.px(112));
    const auto hidden = [&](const Snake& snake) {
        return grid.rect(ui.scene.game->maze().point(snake.head)).grown(ui.px(24)).touches(disc);
    };
    if (std::ranges::any_of(ui.scene.game->snakes(), hidden))
        disc = place_card(ui, grid.area(), {disc.w, disc.h}).card;
    add_card_back(ui, disc, 56);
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
    if (explains && height + margins(ui).y > area.h) return add_pause(ui, {pause.text}, area);

    ui.box(ui.layout.grid.area(), 0, ui.palette.background.faded(0.3F));
    Rect card = add_blank_card(ui, area, {width, height});
    ui.text(ui.page.title, card.cut_top(ui.px(46)), 32, ui.palette.text, Align::centre);
    ui.paragraph(pause.text, card.cut_top(words), 15, ui.palette.muted, Align::centre);
    if (explains) card.cut_top(ui.px(6));
    add_twist_lines(ui, pause.twists, card);
    card.cut_top(ui.px(12));
    const int list_width = columns == 1 ? std::min(width, ui.px(usual_width)) : width;
    add_item_grid(ui, columns, card.cut_top(list).centred(list_width, list));
}

int width_of_fact(const LayoutBuilder& ui, const Fact& fact) {
    const int words = std::max(ui.width_of(fact.heading, 26), ui.width_of(fact.text, 13));
    return std::min(words, ui.px(120)) + ui.px(42);
}

/// An icon beside a figure, with its name under that.
void add_fact(LayoutBuilder& ui, const Fact& fact, Rect area) {
    area = area.centred(std::min(area.w, width_of_fact(ui, fact)), ui.px(48));
    ui.icon(fact.icon, area.cut_left(ui.px(34)).centred(ui.px(34), ui.px(34)));
    area.cut_left(ui.px(8));
    ui.text(fact.heading, area.cut_top(ui.px(32)), 26, ui.palette.text);
    ui.text(fact.text, area, 13, ui.palette.muted);
}

/// A snake beside its figure, with its name under both.
void add_standing(LayoutBuilder& ui, const Fact& fact, Rect area) {
    if (ui.scene.game->winner() == fact.snake) ui.box(area.grown(ui.px(2)), 14, ui.palette.accent);
    ui.box(area, 12, ui.palette.surface);
    area = area.grown(-ui.px(5));
    ui.text(fact.text, area.cut_bottom(ui.px(20)), 14, ui.palette.muted, Align::centre);
    const int figure = std::min(ui.width_of(fact.heading, 24) + ui.px(6), area.w / 2);
    area = area.centred(std::min(area.w, ui.px(56) + figure), area.h);
    ui.text(fact.heading, area.cut_right(figure), 24, ui.palette.text, Align::right);
    if (fact.snake) ui.swatch(*fact.snake, area.centred(area.w, ui.px(22)));
}

/// Three stars in an arch, sitting on the top edge of a card.
void add_stars(LayoutBuilder& ui, int earned, Rect card) {
    const Vec top{card.centre().x, real(card.y)};
    for (const int i : {0, 2, 1}) {
        const float side = real(i - 1);
        const float size = i == 1 ? 74 : 58;
        const Vec centre = top + Vec{76 * side, i == 1 ? -4.F : 6.F} * ui.layout.unit;
        ui.star(centre, 1.36F * size, ui.palette.text, 0.26F * side);
        ui.star(centre, 1.2F * size, ui.palette.card, 0.26F * side);
        ui.star(centre, 0.9F * size, ui.palette.surface, 0.26F * side);
        if (i < earned) ui.lit_star(centre, 0.92F * size, ui.palette.accent, 0.26F * side);
    }
}

/// The items in one row, each as wide as its label needs.
void add_item_row(LayoutBuilder& ui, Rect area) {
    const auto need = [&](const MenuItem& item) { return ui.width_of(item.label, 19) + ui.px(70); };
    int total = 0;
    for (const MenuItem& item : ui.page.items) total += need(item);
    for (int i = 0; const MenuItem& item : ui.page.items) {
        const int gaps = static_cast<int>(ui.page.items.size()) - 1 - i;
        const int width = (area.w - gaps * ui.px(button_gap)) * need(item) / total;
        total -= need(item);
        add_item(ui, i++, area.cut_left(width + ui.px(button_gap)).cut_left(width));
    }
}

void add_result(LayoutBuilder& ui, const ResultCard& result, Rect area) {
    const auto& [text, facts, standings, stars, medal] = result;
    const bool has_prize = stars > 0 || medal != Medal::none;
    const bool tall = ui.shape == Shape::tall;
    const int count = static_cast<int>(facts.size());
    const int width = std::min(area.w - ui.px(40), ui.px(stars > 0 ? 580 : 640));
    // The facts stand beside the title where there is room, and otherwise have rows of their own.
    const bool beside = !tall && !standings && stars == 0 && count > 0 && count <= 3;
    const int fact_columns = std::max(1, tall && count > 3 ? (count + 1) / 2 : count);
    const int fact_rows = beside ? 0 : (count + fact_columns - 1) / fact_columns;
    const int figures = fact_rows * ui.px(standings ? 66 : 58);
    const bool two_columns = tall && ui.page.items.size() > 2;
    const int buttons = two_columns ? height_of_items(ui, 2) : ui.px(54) - ui.px(button_gap);
    const int words = ui.paragraph_size(text, width, 17).y;
    const int under_prize = has_prize ? ui.px(28) : 0;
    const int height = under_prize + ui.px(fact_rows > 0 ? 75 : 70) + words + figures + buttons;

    Rect card = add_blank_card(ui, area, {width, height}, has_prize ? ui.px(50) : 0);
    if (stars > 0) add_stars(ui, stars, ui.layout.card);
    if (medal != Medal::none)
        add_medal(ui, medal, Rect(ui.layout.card).cut_top(0).centred(ui.px(84), ui.px(84)));
    card.cut_top(under_prize);
    Rect top = card.cut_top(ui.px(50));
    for (auto fact = facts.rbegin(); beside && fact != facts.rend(); ++fact) {
        add_fact(ui, *fact, top.cut_right(width_of_fact(ui, *fact)));
        top.cut_right(ui.px(18));
    }
    const Align align = beside ? Align::left : Align::centre;
    ui.text(ui.page.title, top, tall ? 30 : 34, ui.palette.accent, align);
    ui.paragraph(text, card.cut_top(words), 17, ui.palette.text, align);

    card.cut_top(ui.px(8));
    const int table_width = std::min(width, fact_columns * ui.px(150));
    const Rect table = card.cut_top(figures).centred(table_width, figures - ui.px(6));
    const std::vector<Rect> places = divide(table, beside ? 0 : count, fact_columns, ui.px(6));
    for (auto fact = facts.begin(); const Rect place : places)
        standings ? add_standing(ui, *fact++, place) : add_fact(ui, *fact++, place);
    card.cut_bottom(ui.px(7));
    card = card.cut_bottom(buttons);
    two_columns ? add_item_grid(ui, 2, card) : add_item_row(ui, card);
}

}  // namespace

void add_card(LayoutBuilder& ui, const GameBody& game, Rect area) {
    std::visit(Overloaded{[](std::monostate) {},
                          [&](const PromptCard& card) { add_prompt(ui, card, area); },
                          [&](const CountdownCard&) { add_countdown(ui); },
                          [&](const PauseCard& card) { add_pause(ui, card, area); },
                          [&](const ResultCard& card) { add_result(ui, card, area); }},
               game.card);
}

}  // namespace serpiente
