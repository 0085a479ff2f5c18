// Plays turns that Battlesnake's own engine has played, and says whether ours agrees with each.
// docs/rules.md gives the form of the file.

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/field.hpp"
#include "support/position.hpp"

namespace serpiente {
namespace {

using nlohmann::json;

class OfficialTurn {
public:
    explicit OfficialTurn(const json& turn)
        : turn_(turn),
          maze_(std::make_shared<Maze>(
              empty_field({size_, size_}, 1, turn["ruleset"] == "wrapped"))) {}

    /// What our engine makes of it, in the form of the file's `after`.
    [[nodiscard]] json play() const {
        const json& before = turn_["before"];
        const std::map<std::string, Direction> ways{{"up", Direction::up},
                                                    {"right", Direction::right},
                                                    {"down", Direction::down},
                                                    {"left", Direction::left}};
        std::vector<PlacedSnake> snakes;
        Commands commands{};
        for (const json& snake : before["snakes"]) {
            commands.at(snakes.size()) = ways.at(turn_["moves"][snake["id"].get<std::string>()]);
            std::vector<Point> body = points(snake["body"]);
            const auto repeats = std::ranges::unique(body);
            snakes.push_back({{body.begin(), repeats.begin()},
                              static_cast<int>(repeats.size()),
                              snake["health"]});
        }
        Game game =
            game_from(rules(), maze_, snakes, points(before["food"]), safe_area(), turn_["turn"]);
        game.step(commands);

        json after{{"food", json::array()}, {"snakes", json::array()}};
        for (const Item& food : game.food()) after["food"].push_back(place(food.cell));
        for (const Snake& snake : game.snakes())
            after["snakes"].push_back(describe(game, snake, before["snakes"][snake.id]["id"]));
        return after;
    }

private:
    /// The file's results come before any new food.
    [[nodiscard]] Rules rules() const {
        Rules rules = battlesnake_rules.rules;
        if (turn_["ruleset"] == "royale") rules = royale_rules.rules;
        if (turn_["ruleset"] == "constrictor") rules = constrictor_rules.rules;
        rules.foods = rules.food_chance = 0;
        return rules;
    }

    [[nodiscard]] std::vector<Point> points(const json& places) const {
        std::vector<Point> result;
        for (const json& p : places)
            result.push_back(maze_->floor_area().corner + Point{p[0], size_ - 1 - p[1].get<int>()});
        return result;
    }

    [[nodiscard]] json place(Cell cell) const {
        const Point p = maze_->point(cell) - maze_->floor_area().corner;
        return {p.x, size_ - 1 - p.y};
    }

    [[nodiscard]] Region safe_area() const {
        const std::vector<Point> hazards = points(turn_["before"]["hazards"]);
        std::vector<Point> safe;
        for (Cell cell = 0; cell < maze_->cell_count(); ++cell) {
            if (maze_->tile(cell).is_floor() &&
                std::ranges::count(hazards, maze_->point(cell)) == 0)
                safe.push_back(maze_->point(cell));
        }
        return safe.empty() ? Region{}
                            : Region{safe.front(), safe.back() - safe.front() + Point{1, 1}};
    }

    [[nodiscard]] json describe(const Game& game, const Snake& snake, const json& id) const {
        const std::map<Crash, std::string> causes{
            {Crash::wall, "wall-collision"},         {Crash::self, "snake-self-collision"},
            {Crash::other_snake, "snake-collision"}, {Crash::head_on, "head-collision"},
            {Crash::starved, "out-of-health"},       {Crash::hazard, "hazard"}};
        if (!snake.alive()) return {{"id", id}, {"out", causes.at(snake.move.crash)}};
        json body = json::array();
        for (const Segment& part : game.body(snake)) body.push_back(place(part.cell));
        while (std::ssize(body) < snake.full_length()) body.push_back(place(snake.tail));
        return {{"id", id},
                {"body", body},
                {"health", game.rules().has_health() ? snake.condition.health : 100}};
    }

    const json& turn_;
    int size_ = turn_["size"];
    std::shared_ptr<const Maze> maze_;
};

}  // namespace
}  // namespace serpiente

int main(int count, char** words) try {
    std::ifstream file(count == 2 ? words[1] : "");
    int turns = 0;
    int agreed = 0;
    for (std::string line; std::getline(file, line);) {
        const auto turn = nlohmann::json::parse(line);
        const auto ours = serpiente::OfficialTurn(turn).play();
        ++turns;
        agreed += int{ours == turn["after"]};
        if (ours != turn["after"])
            fmt::print("Line {}: {}\n  ours: {}\n", turns, line, ours.dump());
    }
    fmt::print("{} of {} turns agree.\n", agreed, turns);
    return turns > 0 && agreed == turns ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
