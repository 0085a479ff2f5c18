#include "formats/state_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "formats/enum_names.hpp"

// A bot reads a line for every step, so it is written straight as text, with no tree of values
// between. That is safe because it holds only numbers, fixed words and tile symbols.

namespace serpiente {
namespace {

std::string json_array(const auto& values, auto to_json) {
    return fmt::format("[{}]", fmt::join(values | std::views::transform(to_json), ","));
}

}  // namespace

std::string state_json(const Game& game) {
    const auto place = [&](const auto& item_or_segment) {
        const Point p = game.maze().point(item_or_segment.cell);
        return fmt::format("[{},{}]", p.x, p.y);
    };
    const auto snake_json = [&](const Snake& snake) {
        const std::vector<Segment> body = game.body(snake);
        return fmt::format(R"({{"alive":{},"score":{},"growth":{},"body":{},"sections":{}}})",
                           snake.alive(), snake.score, snake.growth, json_array(body, place),
                           json_array(body, [](const Segment& s) { return s.section.code(); }));
    };
    const auto extra_json = [&](const Item& extra) {
        return fmt::format(R"({{"at":{},"life":{},"kind":{}}})", place(extra), extra.life,
                           extra.look);
    };
    const auto row_json = [](const std::string& row) { return '"' + row + '"'; };

    const auto winner = game.winner();
    const auto extra = game.extra();
    return fmt::format(
        R"({{"step":{},"status":"{}","winner":{},"snakes":{},"food":{},"extra":{}{}}}{})",
        game.steps(), status_name(game.status()), winner ? std::to_string(*winner) : "null",
        json_array(game.snakes(), snake_json), json_array(game.food(), place),
        extra ? extra_json(*extra) : "null",
        game.steps() == 0 ? R"(,"maze":)" + json_array(game.maze().rows(), row_json) : "", '\n');
}

}  // namespace serpiente
