// Finds the place where a card hides the least of a game.

#include <tuple>

#include "app/ui/vital_cells.hpp"
#include "app/ui/wanted_items.hpp"
#include "draw/pages/cards.hpp"

namespace serpiente {
namespace {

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
    if (grid.cropped) return {};  // Where its cells are on the screen changes with the head.
    const auto at = [&](Cell cell, int side = 1) {
        return grid.rect(game.maze().point(cell), side);
    };
    std::vector<Obstacle> found{
        {ui.layout.xray.neck, 200}, {ui.layout.xray.tail, 200}, {ui.layout.notes, 200}};
    // The player's head matters most, and then those of the next seats.
    const int own = ui.scene.own_snake().id;
    for (const Snake& snake : game.snakes()) {
        const int head_cost = 1500 - 100 * ((snake.id - own + max_snakes) % max_snakes);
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
    return found;
}

}  // namespace

CardPlace place_card(const LayoutBuilder& ui, Rect area, Point size, bool spares_vital_cells) {
    const std::vector<Obstacle> obstacles = find_obstacles(ui);
    const VitalCells vital(*ui.scene.game);
    const Grid& grid = ui.layout.grid;
    const Rect board = ui.layout.board;
    const auto judge = [&](Rect card) {
        const Vec off_centre = (card.centre() - board.centre()) * (1 / ui.layout.unit);
        float sum = std::abs(off_centre.x) / 3 + std::abs(off_centre.y) / 40;
        if (ui.shape == Shape::tall) {  // There is room to keep clear of the board.
            sum += real(std::max(0, (card & board.grown(ui.px(12))).h)) / ui.layout.unit;
        } else if ((card & board.grown(-ui.px(12))) != card) {
            sum += 12;
        }
        for (const Obstacle& each : obstacles) sum += each.area.touches(card) ? real(each.cost) : 0;

        const Rect rim = card.grown(ui.px(4));
        const int hidden = spares_vital_cells
                               ? vital.count(grid.cell_at(rim.corner()),
                                             grid.cell_at({rim.right() - 1, rim.bottom() - 1}))
                               : 0;
        const bool hides_notes = spares_vital_cells && rim.touches(ui.layout.notes);
        return CardPlace{card, hidden > 0 || hides_notes, sum + real(3 * hidden)};
    };

    constexpr int steps = 12;
    const Rect middle = area.centred(size.x, size.y);
    const Point slack{std::max(0, area.w - size.x) / 2, std::max(0, area.h - size.y) / 2};
    CardPlace best = judge(middle);
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            const CardPlace place = judge(middle.moved({slack.x * x / steps, slack.y * y / steps}));
            if (std::tie(place.hides_vital_cells, place.cost) <
                std::tie(best.hides_vital_cells, best.cost))
                best = place;
        }
    }
    return best;
}

std::optional<CardPlan> plan_card(LayoutBuilder& ui, Point room) {
    if (const auto* prompt = ui.page.as<PromptCard>()) return plan_prompt(ui, *prompt, room);
    if (const auto* result = ui.page.as<ResultCard>()) return plan_result(ui, *result, room);
    return std::nullopt;
}

/// A card is wide and low, or narrower if that lets it hide much less.
bool add_card_over(LayoutBuilder& ui, Rect area) {
    area = area.grown(-ui.px(12));
    if (const auto* pause = ui.page.as<PauseCard>()) add_pause(ui, *pause, area);
    if (ui.page.is<CountdownCard>()) add_countdown(ui);

    if (ui.layout.grid.cropped) return !plan_card(ui, {area.w, area.h});

    std::optional<CardPlan> best;
    CardPlace place;
    const auto cost = [](const CardPlace& at) {
        return at.cost + (at.hides_vital_cells ? 1e5F : 0);
    };
    for (const float width : {ui.page.is<ResultCard>() ? 676.F : 596.F, 480.F, 336.F}) {
        const auto plan = plan_card(ui, {std::min(area.w, ui.px(width)), area.h});
        if (!plan || (best && plan->size.y > area.h)) break;
        const CardPlace found = place_card(ui, area, plan->size, true);
        if (best && cost(found) + 100 >= cost(place)) continue;
        best = plan;
        place = found;
    }
    if (best) best->add(place.area);
    return !best || (!place.hides_vital_cells && place.area.h <= area.h);
}

}  // namespace serpiente
