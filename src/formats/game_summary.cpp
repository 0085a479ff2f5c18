#include "formats/game_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>
#include <type_traits>

#include "formats/text.hpp"

namespace serpiente {
namespace {

/// Calls `visit` with each field, in the order of an index line.
void for_each_field(auto& s, auto visit) {
    const auto all = [&](auto&... fields) { (visit(fields), ...); };
    all(s.file, s.stamp, s.problem, s.table_id, s.rule_set, s.maze_name, s.size.x, s.size.y,
        s.floor_size.x, s.floor_size.y, s.speed, s.foods, s.growth, s.snakes, s.seed, s.mode_name,
        s.level, s.date, s.wins, s.status, s.won, s.eligibility, s.steps, s.milliseconds, s.player,
        s.score, s.length, s.foods_eaten, s.goal, s.sprint, s.attempt, s.twists.bits, s.title);
}

/// The hash covers the versions of the line's layout and of what this program can play, so the
/// lines of a program that might judge a file differently count as damage.
std::string line_hash(std::string_view text) {
    constexpr int layout = 5;
    return std::to_string(
        Hash().add_all(layout, recording_version, rules_version).add_text(text).value());
}

/// The person's snake that has scored most.
const Snake& best_person(const GameHeader& header, const Game& game) {
    const int people = std::min(static_cast<int>(header.players.size()), header.people());
    const auto snakes = game.steered_snakes().first(static_cast<std::size_t>(std::max(people, 1)));
    return *std::ranges::max_element(snakes, {}, &Snake::score);
}

/// Whether a person played, in a mode that the tables take.
bool is_scored(const GameHeader& header) {
    return header.people() > 0 && traits_of(header.mode).scored;
}

bool is_won_by_a_person(const GameHeader& header, const Game& game) {
    const auto winner = game.winner();
    return game.status() == Status::won || (winner && *winner < header.people());
}

/// Other snakes may have played on after this one's crash. It then has its share of the time.
std::int64_t milliseconds_alive(const Snake& snake, const Game& game) {
    if (snake.alive()) return game.milliseconds();
    return game.milliseconds() * snake.last_step() / game.steps();
}

/// A result is only taken from a recording whose last step has a checksum.
Status recorded_status(const Recording& recording, const Game& game) {
    if (!recording.result.empty()) return game.status();
    const auto& checks = recording.checks;
    const bool checked = !checks.empty() && checks.back().step == recording.steps;
    return recording.stopped && checked ? Status::over : Status::running;
}

}  // namespace

Eligibility eligibility_of(const GameHeader& header, const Game& game, bool assisted) {
    if (!is_scored(header)) return Eligibility::ignored;

    if (!is_won_by_a_person(header, game) && best_person(header, game).score == 0)
        return Eligibility::ignored;
    return assisted ? Eligibility::assisted : Eligibility::counted;
}

GameSummary summarise(const Recording& recording, const Game& game, bool sprint) {
    const GameHeader& header = recording.header;
    const Snake& best = best_person(header, game);
    return {.table_id = header.setup.score_table_id(),
            .rule_set = header.rule_set,
            .maze_name = header.maze_name,
            .size = game.maze().size(),
            .floor_size = game.maze().floor_size(),
            .speed = game.rules().speed,
            .foods = game.rules().foods,
            .growth = game.rules().growth,
            .goal = game.rules().goal,
            .twists = game.rules().twists,
            .sprint = sprint,
            .snakes = header.setup.snakes,
            .seed = header.setup.seed,
            .mode_name = recording.mode_name,
            .title = recording.title,
            .level = header.level,
            .date = header.date,
            .wins = fmt::format("{}", fmt::join(header.wins, "–")),
            .status = recorded_status(recording, game),
            .won = is_won_by_a_person(header, game),
            .eligibility = eligibility_of(header, game, recording.assisted),
            .attempt = sprint && is_scored(header) && !recording.assisted && game.steps() > 0,
            .steps = game.steps(),
            .milliseconds = milliseconds_alive(best, game),
            .player = best.id < header.players.size() ? header.players[best.id] : "",
            .score = best.score,
            .length = best.length,
            .foods_eaten = best.foods_eaten};
}

std::string format_summary(const GameSummary& summary) {
    std::string line;
    for_each_field(summary, [&]<typename Type>(const Type& field) {
        if constexpr (std::is_same_v<Type, std::string>) {
            // A file's name may hold the characters that divide the index.
            for (const char c : field) line += c == '\t' || c == '\n' || c == '\r' ? '?' : c;
        } else {
            line += std::to_string(static_cast<std::uint64_t>(field));
        }
        line += '\t';
    });
    return line + line_hash(line) + '\n';
}

std::optional<GameSummary> parse_summary(std::string_view line) {
    const std::size_t hash_start = line.rfind('\t') + 1;
    if (line.substr(hash_start) != line_hash(line.substr(0, hash_start))) return std::nullopt;

    GameSummary summary;
    for_each_field(summary, [&]<typename Type>(Type& field) {
        const std::string_view text = line.substr(0, line.find('\t'));
        line.remove_prefix(std::min(line.size(), text.size() + 1));
        if constexpr (std::is_same_v<Type, std::string>) {
            field = text;
        } else {
            field = static_cast<Type>(parse_number<std::uint64_t>(text).value_or(0));
        }
    });
    return summary;
}

bool ranks_above(const GameSummary& a, const GameSummary& b) {
    const auto order = [](const GameSummary& s) {
        const std::int64_t score = s.has_sprint_time() ? 0 : s.score;
        return std::tuple(!s.ranked(), -score, s.milliseconds, std::string_view(s.date),
                          std::string_view(s.file));
    };
    return order(a) < order(b);
}

std::map<std::uint64_t, int> count_attempts(std::span<const GameSummary> games) {
    std::map<std::uint64_t, int> attempts;
    for (const GameSummary& game : games) {
        if (game.attempt) ++attempts[game.table_id];
    }
    return attempts;
}

}  // namespace serpiente
