#include <fmt/ranges.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/text/phrases.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/enum_names.hpp"
#include "formats/text.hpp"
#include "formats/twist_list.hpp"
#include "store/game_scan.hpp"

namespace serpiente {
namespace {

using Json = nlohmann::ordered_json;

struct Entry {
    const GameSummary* game;
    std::optional<int> rank;  // Within its table, if it is ranked.
    std::string path;
    int attempts = 0;  // Of its table, if that is of sprints.
};

Json goal_json(int goal) {
    if (goal == 0) return nullptr;
    return goal == goal_of_all ? Json(format_goal(goal)) : Json(goal);
}

std::string as_json(const std::vector<Entry>& entries) {
    Json array = Json::array();
    for (const auto& [game, rank, path, attempts] : entries) {
        array.push_back({{"score", game->score},
                         {"file", path},
                         {"rank", rank ? Json(*rank) : Json()},
                         {"assisted", game->assisted()},
                         {"name", game->player},
                         {"date", game->date},
                         {"length", game->length},
                         {"steps", game->steps},
                         {"milliseconds", game->milliseconds},
                         {"status", status_name(game->status)},
                         {"kind", fmt::format("{:016x}", game->table_id)},
                         {"mode", game->mode_name},
                         {"rules", game->rule_set},
                         {"maze", game->maze_name},
                         {"width", game->size.x},
                         {"height", game->size.y},
                         {"speed", game->speed},
                         {"foods", game->foods},
                         {"growth", game->growth},
                         {"snakes", game->snakes},
                         {"seed", std::to_string(game->seed)},
                         {"goal", goal_json(game->goal)},
                         {"foods_eaten", game->foods_eaten},
                         {"attempts", game->sprint ? Json(attempts) : Json()},
                         {"twists", names_of(game->twists)},
                         {"title", game->title}});
    }
    // All but ASCII is escaped, so no character in a file's name can command a terminal.
    return array.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

/// One table for each kind of game, in the order of their best scores.
std::string as_tables(const std::vector<Entry>& entries) {
    if (entries.empty()) return "No finished games yet.\n";
    constexpr std::string_view columns = "{:>8} {:>7} {:>7} {:>8}  {:<10}  {:<12}  {}\n";
    std::vector<std::string> tables;
    std::map<std::uint64_t, std::size_t> place_of_table;
    for (const auto& [game, rank, path, attempts] : entries) {
        const auto [place, first] = place_of_table.try_emplace(game->table_id, tables.size());
        if (first) {
            const std::string sprint = game->sprint ? fmt::format(", goal {}, attempts {}",
                                                                  format_goal(game->goal), attempts)
                                                    : "";
            const std::string twists =
                game->twists.empty() ? "" : ", twists " + format_twists(game->twists);
            tables.push_back(
                fmt::format("{}, {} {}x{}, speed {}, foods {}, growth {}, snakes {}{}{}\n",
                            game->rule_set, game->maze_name, game->size.x, game->size.y,
                            game->speed, game->foods, game->growth, game->snakes, twists, sprint) +
                fmt::format(columns, "RANK", "SCORE", "LENGTH", "TIME", "DATE", "NAME", "FILE"));
        }
        const std::string no_rank = game->assisted() ? "assisted" : "-";
        tables[place->second] += fmt::format(
            columns, rank ? std::to_string(*rank) : no_rank, game->score, game->length,
            game->sprint ? sprint_time_text(game->milliseconds) : clock_text(game->milliseconds),
            local_date(game->date), game->player, printable(path));
    }
    return fmt::format("{}", fmt::join(tables, "\n"));
}

}  // namespace

Exit run_scores(const Arguments& arguments) {
    const Folders folders = Folders::of_user();
    const ScannedGames scores = read_scores(folders);
    for (const std::string& problem : scores.problems) print_error(problem + " (not listed)");

    std::vector<Entry> entries;
    std::map<std::uint64_t, int> ranks;
    auto attempts = count_attempts(scores.games);
    for (const GameSummary& game : scores.games) {
        if (!game.listed()) continue;
        entries.push_back({&game,
                           game.ranked() ? std::optional(++ranks[game.table_id]) : std::nullopt,
                           (folders.games() / game.file).string(), attempts[game.table_id]});
    }
    print(arguments.json ? as_json(entries) : as_tables(entries));
    return Exit::success;
}

}  // namespace serpiente
