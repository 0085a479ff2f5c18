#include "formats/summary.hpp"

#include <algorithm>
#include <tuple>
#include <type_traits>

#include "formats/playback.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

/// Calls `visit` with each field, in the order of an index line.
void for_each_field(auto& s, auto visit) {
    const auto all = [&](auto&... fields) { (visit(fields), ...); };
    all(s.file, s.stamp, s.kind, s.rule_set, s.maze_name, s.size.x, s.size.y, s.speed, s.foods,
        s.growth, s.snakes, s.seed, s.mode, s.level, s.date, s.status, s.assisted, s.steps,
        s.milliseconds, s.player, s.score, s.length, s.foods_eaten);
}

/// FNV-1a. It starts from the version of the line's layout, so other layouts count as damage.
std::string seal(std::string_view text) {
    constexpr std::uint64_t layout = 1;
    std::uint64_t hash = layout;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
    return std::to_string(hash);
}

}  // namespace

std::uint64_t kind_of(const Setup& setup) {
    const Rules& r = setup.rules;
    return Hash()
        .add_all(r.food_size, r.foods, r.growth, r.points, r.extras, r.tail_is_free, r.speed,
                 r.step_ms, r.goal, r.step_limit, setup.maze->fingerprint(), setup.snakes)
        .value();
}

Summary summarise(const Recording& recording) {
    const GameHeader& header = recording.header;
    const Game game = play_through(recording);
    const auto people = std::clamp<std::size_t>(header.players.size(), 1, game.snakes().size());
    const auto best = std::ranges::max_element(game.snakes().first(people), {}, &Snake::score);
    const auto index = static_cast<std::size_t>(best - game.snakes().begin());
    // Other snakes may have played on after this one's crash.
    const int steps = best->alive() ? game.steps() : best->remains.front().track.entered + 1;
    return {.kind = kind_of(header.setup),
            .rule_set = header.rule_set,
            .maze_name = header.maze_name,
            .size = {game.maze().width(), game.maze().height()},
            .speed = game.rules().speed,
            .foods = game.rules().foods,
            .growth = game.rules().growth,
            .snakes = header.setup.snakes,
            .seed = header.setup.seed,
            .mode = header.mode,
            .level = header.level,
            .date = header.date,
            // A game whose `end` was cut off has no checksum on its last steps, so no result.
            .status = recording.result.empty() ? Status::running : game.status(),
            .assisted = recording.assisted,
            .steps = game.steps(),
            .milliseconds = std::int64_t{steps} * game.rules().step_ms,
            .player = index < header.players.size() ? header.players[index] : "",
            .score = best->score,
            .length = best->length,
            .foods_eaten = best->foods_eaten};
}

std::string format_summary(const Summary& summary) {
    std::string line;
    for_each_field(summary, [&]<typename Type>(const Type& field) {
        if constexpr (std::is_same_v<Type, std::string>) {
            line += field;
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
