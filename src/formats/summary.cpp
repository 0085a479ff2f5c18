#include "formats/summary.hpp"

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
    all(s.file, s.stamp, s.problem, s.kind, s.rule_set, s.maze_name, s.size.x, s.size.y,
        s.floor_size.x, s.floor_size.y, s.speed, s.foods, s.growth, s.snakes, s.seed, s.mode,
        s.level, s.date, s.wins, s.status, s.standing, s.steps, s.milliseconds, s.player, s.score,
        s.length, s.foods_eaten);
}

/// FNV-1a. It starts from the versions of the line's layout and of what this program can play, so
/// the lines of a program that might judge a file differently count as damage.
std::string seal(std::string_view text) {
    constexpr int layout = 2;
    std::uint64_t hash = Hash().add_all(layout, recording_version, rules_version).value();
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
    return std::to_string(hash);
}

/// The person's snake that has scored most.
int best_person(const GameHeader& header, const Game& game) {
    const int people = std::min(static_cast<int>(header.players.size()), header.people());
    const auto snakes = game.snakes().first(static_cast<std::size_t>(std::max(people, 1)));
    return static_cast<int>(std::ranges::max_element(snakes, {}, &Snake::score) - snakes.begin());
}

/// A result is only taken from a recording whose last step has a checksum.
Status recorded_status(const Recording& recording, const Game& game) {
    if (!recording.result.empty()) return game.status();
    const auto& checks = recording.checks;
    const bool checked = !checks.empty() && checks.back().step == recording.steps;
    return recording.stopped && checked ? Status::over : Status::running;
}

}  // namespace

std::uint64_t kind_of(const Setup& setup) {
    const Rules& r = setup.rules;
    return Hash()
        .add_all(r.food_size, r.foods, r.growth, r.points, r.extras, r.tail_is_free, r.speed,
                 r.step_ms, r.goal, r.step_limit, setup.maze->fingerprint(), setup.snakes)
        .value();
}

Standing standing_of(const GameHeader& header, const Game& game, bool assisted) {
    const bool only_rivals = header.people() == 0;
    if (only_rivals || header.mode == "trial") return Standing::ignored;

    const bool won =
        game.status() == Status::won || game.winner().value_or(max_snakes) < header.people();
    if (!won && game.snake(best_person(header, game)).score == 0) return Standing::ignored;
    return assisted ? Standing::assisted : Standing::counted;
}

Summary summarise(const Recording& recording, const Game& game) {
    const GameHeader& header = recording.header;
    const auto index = static_cast<std::size_t>(best_person(header, game));
    const Snake& best = game.snakes()[index];
    // Other snakes may have played on after this one's crash.
    const int steps = best.alive() ? game.steps() : best.remains.front().track.entered + 1;
    return {.kind = kind_of(header.setup),
            .rule_set = header.rule_set,
            .maze_name = header.maze_name,
            .size = {game.maze().width(), game.maze().height()},
            .floor_size = game.maze().floor_size(),
            .speed = game.rules().speed,
            .foods = game.rules().foods,
            .growth = game.rules().growth,
            .snakes = header.setup.snakes,
            .seed = header.setup.seed,
            .mode = header.mode,
            .level = header.level,
            .date = header.date,
            .wins = fmt::format("{}", fmt::join(header.wins, "–")),
            .status = recorded_status(recording, game),
            .standing = standing_of(header, game, recording.assisted),
            .steps = game.steps(),
            .milliseconds = std::int64_t{steps} * game.rules().step_ms,
            .player = index < header.players.size() ? header.players[index] : "",
            .score = best.score,
            .length = best.length,
            .foods_eaten = best.foods_eaten};
}

std::string format_summary(const Summary& summary) {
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
    return line + seal(line) + '\n';
}

std::optional<Summary> parse_summary(std::string_view line) {
    const std::size_t sealed = line.rfind('\t') + 1;
    if (line.substr(sealed) != seal(line.substr(0, sealed))) return std::nullopt;

    Summary summary;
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

bool ranks_above(const Summary& a, const Summary& b) {
    const auto order = [](const Summary& s) {
        return std::tuple(!s.ranked(), -s.score, s.milliseconds, std::string_view(s.date),
                          std::string_view(s.file));
    };
    return order(a) < order(b);
}

}  // namespace serpiente
