#include <array>
#include <nlohmann/json.hpp>

#include "bots/arena/report.hpp"
#include "formats/enum_names.hpp"

namespace serpiente {
namespace {

using Json = nlohmann::json;

constexpr std::array<const char*, 6> fault_names{"late",        "hung",     "ended",
                                                 "unreachable", "nonsense", "flood"};

Json times_json(const AnswerTimes& times) {
    if (times.count == 0) return nullptr;
    return {{"mean", milliseconds_in(times.mean())}, {"slowest", milliseconds_in(times.slowest)}};
}

Json file_json(const std::string& file) { return file.empty() ? Json() : Json(file); }

Json bot_json(const BotSpec& spec, const BotTotals& bot) {
    const auto margin = bot.scores.margin();
    Json deaths = Json::object();
    for (const auto& [cause, count] : bot.deaths) deaths[std::string(crash_name(cause))] = count;

    Json faults = Json::array();
    for (const auto& [kind, fault] : bot.faults) {
        faults.push_back({{"kind", fault_names.at(static_cast<std::size_t>(kind))},
                          {"count", fault.count},
                          {"games", fault.games},
                          {"game", fault.game},
                          {"step", fault.step},
                          {"details", fault.details}});
    }

    Json lost_games = Json::array();
    for (const auto& [game, loss] : bot.losses) {
        lost_games.push_back(
            {{"game", game},
             {"seed", std::to_string(loss.seed)},
             {"step", loss.step},
             {"cause", loss.cause == Crash::none ? Json() : Json(crash_name(loss.cause))},
             {"faults", loss.faults},
             {"file", file_json(loss.file)}});
    }

    return {{"name", spec.name},
            {"bot", spec.text},
            {"wins", bot.wins},
            {"draws", bot.draws},
            {"losses", bot.losses.size()},
            {"mean_score", bot.scores.mean()},
            {"score_margin", margin ? Json(*margin) : Json()},
            {"late", bot.late()},
            {"errors", bot.errors()},
            {"answer_ms", times_json(bot.times)},
            {"deaths", deaths},
            {"faults", faults},
            {"lost_games", lost_games},
            {"rating", nullptr},
            {"rating_margin", nullptr}};
}

}  // namespace

std::string report_json(const Arena& arena, const Standings& standings) {
    const std::vector<Rating> ratings = rate(standings.head_to_head, arena.first.bots.size());
    Json bots = Json::array();
    for (std::size_t i = 0; i < arena.bots.size(); ++i) {
        Json& bot = bots.emplace_back(bot_json(arena.bots[i], standings.bots[i]));
        if (arena.bots.size() == 1) continue;
        bot["rating"] = ratings[i].value;
        bot["rating_margin"] = ratings[i].margin;
    }

    Json differences = Json::array();
    for (const Difference& one : find_differences(standings.head_to_head)) {
        differences.push_back({{"better", one.better},
                               {"worse", one.worse},
                               {"ahead", one.head_to_head.ahead},
                               {"level", one.head_to_head.level},
                               {"behind", one.head_to_head.behind},
                               {"p", one.p},
                               {"real", one.is_real()}});
    }

    Json limit_games = Json::array();
    for (const auto& [game, label] : standings.games_at_limit) {
        limit_games.push_back({{"game", game},
                               {"seed", std::to_string(label.seed)},
                               {"file", file_json(label.file)}});
    }

    const Setup& setup = arena.first.setup;
    const Json report{{"games", standings.games},
                      {"games_at_limit", limit_games.size()},
                      {"limit_games", limit_games},
                      {"steps", standings.steps},
                      {"rules", arena.first.rule_set},
                      {"seed", std::to_string(setup.seed)},
                      {"step_limit", setup.rules.step_limit},
                      {"timeout", arena.options.timeout.count()},
                      {"bots", bots},
                      {"differences", differences}};
    return report.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

}  // namespace serpiente
