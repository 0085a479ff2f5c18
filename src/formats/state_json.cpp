#include "formats/state_json.hpp"

#include <fmt/format.h>

#include <iterator>

#include "formats/words.hpp"

// A bot reads a line for every step, so it is written straight into a string, with no tree of
// values between. That is safe because it holds only numbers, fixed words and tile symbols.

namespace serpiente {
namespace {

void append_array(std::string& json, const auto& values, auto append_value) {
    json += '[';
    for (const auto& value : values) {
        append_value(value);
        json += ',';
    }
    if (json.back() == ',') json.pop_back();
    json += ']';
}

}  // namespace

std::string state_json(const Game& game) {
    std::string json;
    const auto out = std::back_inserter(json);
    const auto append_cell = [&](Cell cell) {
        const Point p = game.maze().point(cell);
        fmt::format_to(out, "[{},{}]", p.x, p.y);
    };

    const auto winner = game.winner();
    fmt::format_to(out, R"({{"step":{},"status":"{}","winner":{},"snakes":)", game.steps(),
                   status_name(game.status()), winner ? std::to_string(*winner) : "null");
    append_array(json, game.snakes(), [&](const Snake& snake) {
        const std::vector<Segment> body = game.body(snake);
        fmt::format_to(out, R"({{"alive":{},"score":{},"growth":{},"body":)", snake.alive(),
                       snake.score, snake.growth);
        append_array(json, body, [&](const Segment& s) { append_cell(s.cell); });
        json += R"(,"sections":)";
        append_array(json, body,
                     [&](const Segment& s) { json += std::to_string(s.section.code()); });
        json += '}';
    });

    json += R"(,"food":)";
    append_array(json, game.food(), append_cell);

    json += R"(,"extra":)";
    if (const auto& extra = game.extra()) {
        json += R"({"at":)";
        append_cell(extra->cell);
        fmt::format_to(out, R"(,"life":{},"kind":{}}})", extra->life, extra->kind);
    } else {
        json += "null";
    }

    if (game.steps() == 0) {
        json += R"(,"maze":)";
        append_array(json, game.maze().rows(), [&](const auto& row) { json += '"' + row + '"'; });
    }
    return json + "}\n";
}

}  // namespace serpiente
