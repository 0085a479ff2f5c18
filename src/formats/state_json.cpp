#include "formats/state_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "core/twists/common/apples.hpp"
#include "core/twists/dark.hpp"
#include "core/twists/wings.hpp"
#include "formats/enum_names.hpp"

// A bot reads a line for every step, so it is written straight as text, with no tree of values
// between. That is safe because it holds only numbers, fixed words and tile symbols.

namespace serpiente {
namespace {

std::string json_array(const auto& values, auto to_json) {
    return fmt::format("[{}]", fmt::join(values | std::views::transform(to_json), ","));
}

std::string place_json(const Game& game, Cell cell) {
    const Point p = game.maze().point(cell);
    return fmt::format("[{},{}]", p.x, p.y);
}

/// Whatever an item has to say besides its kind and place, each member after a comma.
std::string item_details(const Game& game, const Item& item) {
    constexpr std::array powers{"halve", "slow", "double", "reverse"};
    std::string text;
    const auto add_partner = [&](const char* name, ItemKind kind) {
        if (const Item* partner = find_partner(game.board(), item, kind))
            text += fmt::format(R"(,"{}":{})", name, place_json(game, partner->cell));
    };
    if (item.kind == ItemKind::food && game.has(TwistId::warp)) add_partner("twin", ItemKind::food);
    if (item.kind == ItemKind::key) add_partner("lock", ItemKind::lock);
    if (item.kind == ItemKind::crate) add_partner("mark", ItemKind::mark);
    if (item.kind == ItemKind::power) text += fmt::format(R"(,"power":"{}")", powers.at(item.look));
    if (item.kind == ItemKind::arrow)
        text += fmt::format(R"(,"way":"{}")", command_letter(all_directions.at(item.look)));
    if (item.shields != 0) {
        std::string sides;
        for (const Direction side : all_directions) {
            if ((item.shields & bits(side)) != 0) sides += command_letter(side);
        }
        text += fmt::format(R"(,"shields":"{}")", sides);
    }
    if (const Point way = wings::offset_of(item.flight); item.flight != 0)
        text += fmt::format(R"(,"flight":[{},{}])", way.x, way.y);
    if (item.life != 0) text += fmt::format(R"(,"life":{})", item.life);
    return text;
}

/// Plain food and the extra have members of their own, and are left out.
std::string items_json(const Game& game) {
    std::vector<std::string> items;
    for (const ItemKind kind : item_kinds) {
        if (kind == ItemKind::extra || game.rules().twists.empty()) continue;
        for (const Item& item : game.board().items(kind)) {
            const std::string details = item_details(game, item);
            if (kind == ItemKind::food && details.empty()) continue;
            items.push_back(fmt::format(R"({{"kind":"{}","at":{}{}}})", kind_name(kind),
                                        place_json(game, item.cell), details));
        }
    }
    return fmt::format("[{}]", fmt::join(items, ","));
}

/// What twists are doing to a snake, each member after a comma. Those that are 0 are left out.
std::string condition_json(const Game& game, const Snake& snake) {
    std::string text;
    const auto add = [&](const char* name, auto value) {
        if (value > 0) text += fmt::format(R"(,"{}":{})", name, value);
    };
    const Condition& condition = snake.condition;
    add("standing", condition.standing);
    add("reeling", condition.reeling);
    add("doubled", condition.doubled);
    add("light", static_cast<double>(condition.light) / dark::light_per_cell);
    if (snake.alive() && condition.stone_until >= game.board().track(snake.tail).entered)
        add("petrified", condition.stone_until - game.board().track(snake.tail).entered + 1);
    if (snake.id >= game.setup().snakes) text += R"(,"mirror":true)";
    return text;
}

}  // namespace

std::string state_json(const Game& game) {
    const auto place = [&](const auto& item_or_segment) {
        return place_json(game, item_or_segment.cell);
    };
    const auto snake_json = [&](const Snake& snake) {
        const std::vector<Segment> body = game.body(snake);
        return fmt::format(R"({{"alive":{},"score":{},"growth":{},"body":{},"sections":{}{}}})",
                           snake.alive(), snake.score, snake.growth, json_array(body, place),
                           json_array(body, [](const Segment& s) { return s.section.code(); }),
                           condition_json(game, snake));
    };
    const auto extra_json = [&](const Item& extra) {
        return fmt::format(R"({{"at":{},"life":{},"kind":{}}})", place(extra), extra.life,
                           extra.look);
    };
    const auto row_json = [](const std::string& row) { return '"' + row + '"'; };

    const auto winner = game.winner();
    const auto extra = game.extra();
    return fmt::format(
        R"({{"step":{},"status":"{}","winner":{},"snakes":{},"food":{},"extra":{},"items":{}{}}}{})",
        game.steps(), status_name(game.status()), winner ? std::to_string(*winner) : "null",
        json_array(game.snakes(), snake_json), json_array(game.food(), place),
        extra ? extra_json(*extra) : "null", items_json(game),
        game.steps() == 0 ? R"(,"maze":)" + json_array(game.maze().rows(), row_json) : "", '\n');
}

}  // namespace serpiente
