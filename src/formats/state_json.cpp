#include "formats/state_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

/// A bot that keeps the body can follow it from the ends, unless a twist has reshaped it.
std::string snake_json(const Game& game, const Snake& snake, bool compact) {
    std::string text = fmt::format(R"({{"alive":{},"score":{},"growth":{})", snake.alive(),
                                   snake.score, snake.growth);
    if (!compact || game.steps() == 0 || (snake.alive() && snake.move.reshaped)) {
        const std::vector<Segment> body = game.body(snake);
        text += fmt::format(
            R"(,"body":{},"sections":{})",
            json_array(body, [&](const Segment& part) { return place_json(game, part.cell); }),
            json_array(body, [](const Segment& part) { return part.section.code(); }));
    }
    if (compact) {
        text += fmt::format(R"(,"head":{},"tail":{},"length":{},"heading":"{}")",
                            place_json(game, snake.head), place_json(game, snake.tail),
                            snake.length, command_letter(snake.heading));
    }
    text += condition_json(game, snake);
    if (game.rules().has_health()) text += fmt::format(R"(,"health":{})", snake.condition.health);
    if (!snake.alive()) text += fmt::format(R"(,"cause":"{}")", crash_name(snake.move.crash));
    return text + '}';
}

std::string rules_json(const Rules& rules) {
    const auto rule_json = [&](const RuleField& rule) {
        std::string key(rule.key);
        std::ranges::replace(key, '-', '_');
        if (rule.is_twists()) {
            std::vector<std::string> names;
            for (const TwistId twist : rules.twists.members())
                names.push_back(fmt::format(R"("{}")", name_of(twist)));
            return fmt::format(R"("{}":[{}])", key, fmt::join(names, ","));
        }
        if (rule.is_flag()) return fmt::format(R"("{}":{})", key, rule.get(rules) != 0);
        return fmt::format(R"("{}":{})", key, rule.get(rules));
    };
    return fmt::format("{{{}}}", fmt::join(rule_table | std::views::transform(rule_json), ","));
}

/// Each step from the floor into a portal, and where it ends.
std::string portals_json(const Game& game) {
    const Maze& maze = game.maze();
    std::vector<std::string> steps;
    for (Cell cell = 0; maze.has_portals() && cell < maze.cell_count(); ++cell) {
        for (const Direction way : all_directions) {
            if (!maze.tile(cell).is_floor() || !maze.tile(maze.beside(cell, way)).is_portal())
                continue;
            steps.push_back(fmt::format(R"({{"from":{},"way":"{}","to":{}}})",
                                        place_json(game, cell), command_letter(way),
                                        place_json(game, maze.next(cell, way))));
        }
    }
    return fmt::format("[{}]", fmt::join(steps, ","));
}

/// What only the first line has, each member after a comma.
std::string setup_json(const Game& game, bool with_seed) {
    const auto row_json = [](const std::string& row) { return '"' + row + '"'; };
    return fmt::format(R"(,"maze":{}{},"rules":{},"portals":{})",
                       json_array(game.maze().rows(), row_json),
                       with_seed ? fmt::format(R"(,"seed":"{}")", game.setup().seed) : "",
                       rules_json(game.rules()), portals_json(game));
}

}  // namespace

std::string state_json(const Game& game, StateForm form) {
    const auto place = [&](const Item& item) { return place_json(game, item.cell); };
    const auto snake = [&](const Snake& one) { return snake_json(game, one, form.compact); };
    const auto extra_json = [&](const Item& extra) {
        return fmt::format(R"({{"at":{},"life":{},"kind":{}}})", place(extra), extra.life,
                           extra.look);
    };

    const auto winner = game.winner();
    const auto extra = game.extra();
    std::string text = fmt::format(
        R"({{"step":{},"status":"{}","winner":{},"snakes":{},"food":{},"extra":{},"items":{})",
        game.steps(), status_name(game.status()), winner ? std::to_string(*winner) : "null",
        json_array(game.snakes(), snake), json_array(game.food(), place),
        extra ? extra_json(*extra) : "null", items_json(game));
    if (game.rules().has_hazards()) {
        const auto [corner, size] = game.safe_area();
        text += fmt::format(R"(,"safe_area":{{"at":[{},{}],"size":[{},{}]}})", corner.x, corner.y,
                            size.x, size.y);
    }
    if (game.steps() == 0) text += setup_json(game, !form.you);
    if (form.you) text += fmt::format(R"(,"you":{})", int{*form.you});
    return text + "}\n";
}

}  // namespace serpiente
