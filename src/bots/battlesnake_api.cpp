#include "bots/battlesnake_api.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/text.hpp"

namespace serpiente::battlesnake_api {
namespace {

using Json = nlohmann::json;

constexpr int full_health = battlesnake_rules.rules.health;

/// Writes a game's cells in the API's coordinates.
class Floor {
public:
    explicit Floor(const Maze& maze) : maze_(&maze), area_(maze.floor_area()) {}

    [[nodiscard]] Point size() const { return area_.size; }
    [[nodiscard]] bool contains(Cell cell) const { return area_.contains(maze_->point(cell)); }

    [[nodiscard]] Json point(Cell cell) const {
        const Point p = maze_->point(cell) - area_.corner;
        return {{"x", p.x}, {"y", area_.size.y - 1 - p.y}};
    }

    [[nodiscard]] Json points(const std::vector<Cell>& cells) const {
        Json list = Json::array();
        for (const Cell cell : cells) list.push_back(point(cell));
        return list;
    }

private:
    const Maze* maze_;
    Region area_;
};

std::string_view ruleset_name(const Game& game) {
    if (game.rules().constricts) return "constrictor";
    if (game.rules().has_hazards()) return "royale";
    if (game.maze().wraps()) return "wrapped";
    return game.is_solo() ? "solo" : "standard";
}

/// The API has no walls. Its own maps give them as hazards that take all of a snake's health.
std::vector<Cell> deadly_cells(const Game& game, const Floor& floor) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
        if (game.board().content(cell) >= Content::wall && floor.contains(cell))
            cells.push_back(cell);
    }
    return cells;
}

/// A hazard does its damage once for each time that it is listed.
std::vector<Cell> hazard_cells(const Game& game, const std::vector<Cell>& deadly, int damage) {
    std::vector<Cell> cells;
    for (Cell cell = 0; game.rules().has_hazards() && cell < game.maze().cell_count(); ++cell) {
        if (game.is_hazard(cell)) cells.push_back(cell);
    }
    for (int done = 0; done < full_health; done += std::max(damage, 1))
        cells.insert(cells.end(), deadly.begin(), deadly.end());
    return cells;
}

std::vector<Cell> food_cells(const Game& game) {
    std::vector<Cell> cells;
    for (const ItemKind kind : {ItemKind::food, ItemKind::extra}) {
        for (const Item& item : game.board().items(kind))
            game.board().for_each_cell(item, [&](Cell cell) { cells.push_back(cell); });
    }
    return cells;
}

/// The tail's cell is repeated for each cell that the snake has still to gain.
Json snake_json(const Game& game, const Floor& floor, const Snake& snake, const Match& match) {
    std::vector<Cell> body;
    for (const Segment& part : game.body(snake)) body.push_back(part.cell);
    const auto repeats = std::min<std::int64_t>(snake.growth, game.maze().cell_count());
    body.insert(body.end(), static_cast<std::size_t>(repeats), snake.tail);

    const auto& [name, customizations, latency, shout] = match.players[snake.id];
    return {{"id", fmt::format("{}-{}", match.id, int{snake.id})},
            {"name", name},
            {"health", game.rules().has_health() ? snake.condition.health : full_health},
            {"body", floor.points(body)},
            {"head", floor.point(snake.head)},
            {"length", body.size()},
            {"latency", std::to_string(latency.count())},
            {"shout", shout},
            {"squad", ""},
            {"customizations",
             {{"color", customizations.color},
              {"head", customizations.head},
              {"tail", customizations.tail}}}};
}

Json game_json(const Game& game, const Match& match, int hazard_damage) {
    const Rules& rules = game.rules();
    const Json squad{{"allowBodyCollisions", false},
                     {"sharedElimination", false},
                     {"sharedHealth", false},
                     {"sharedLength", false}};
    // The official engine puts out food one time in a hundred less often than its setting says.
    const Json settings{
        {"foodSpawnChance", rules.battlesnake ? battlesnake_rules.rules.food_chance + 1 : 0},
        {"minimumFood", rules.foods},
        {"hazardDamagePerTurn", hazard_damage},
        {"hazardMap", ""},
        {"hazardMapAuthor", ""},
        {"royale", {{"shrinkEveryNTurns", royale_rules.rules.shrink_steps}}},
        {"squad", squad}};
    return {{"id", match.id},
            {"map", "standard"},
            {"timeout", match.timeout.count()},
            {"source", "custom"},
            {"ruleset",
             {{"name", ruleset_name(game)}, {"version", "serpiente"}, {"settings", settings}}}};
}

/// A member of an object, if it is there and is a string.
std::optional<std::string> text_at(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_string()) return std::nullopt;
    return printable_note(found->get<std::string>());
}

}  // namespace

std::string state(const Game& game, const Match& match, SnakeId you) {
    const Floor floor(game.maze());
    const std::vector<Cell> deadly = deadly_cells(game, floor);
    const int damage = deadly.empty() || game.rules().has_hazards()
                           ? royale_rules.rules.hazard_damage
                           : full_health;

    Json board{{"width", floor.size().x},
               {"height", floor.size().y},
               {"food", floor.points(food_cells(game))},
               {"hazards", floor.points(hazard_cells(game, deadly, damage))},
               {"snakes", Json::array()}};
    for (const Snake& snake : game.snakes()) {
        if (snake.alive()) board["snakes"].push_back(snake_json(game, floor, snake, match));
    }
    const Json whole{{"game", game_json(game, match, damage)},
                     {"turn", game.steps()},
                     {"board", std::move(board)},
                     {"you", snake_json(game, floor, game.snake(you), match)}};
    return whole.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

Customizations parse_customizations(std::string_view json) {
    const Json object = Json::parse(json, nullptr, /*allow_exceptions=*/false);
    const Customizations usual;
    return {text_at(object, "color").value_or(usual.color),
            text_at(object, "head").value_or(usual.head),
            text_at(object, "tail").value_or(usual.tail)};
}

BotAnswer parse_move(std::string_view json) {
    constexpr std::array<std::string_view, 4> names{"up", "right", "down", "left"};
    const Json object = Json::parse(json, nullptr, /*allow_exceptions=*/false);
    const std::string move = lower_case(text_at(object, "move").value_or(""));
    for (const Direction direction : all_directions) {
        if (move == names.at(ordinal(direction)))
            return {direction, text_at(object, "shout").value_or("")};
    }
    return {.fault = BotFault{
                BotFault::Kind::nonsense,
                fmt::format("answered {}, which is not JSON with a move of up, down, left or right",
                            in_quotes(trim(json)))}};
}

}  // namespace serpiente::battlesnake_api
