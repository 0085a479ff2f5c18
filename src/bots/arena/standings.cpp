#include "bots/arena/standings.hpp"

namespace serpiente {
namespace {

std::int64_t count_faults(const FaultCounts& faults, bool late) {
    std::int64_t total = 0;
    for (const auto& [kind, fault] : faults) {
        if (BotFault::is_lateness(kind) == late) total += fault.count;
    }
    return total;
}

void add_faults(FaultCounts& totals, const FaultCounts& more, int game) {
    for (const auto& [kind, fault] : more) {
        FaultCount& total = totals[kind];
        if (total.games == 0 || game < total.game)
            total = {total.count, game, fault.step, fault.details, total.games};
        total.count += fault.count;
        ++total.games;
    }
}

void add_result(BotTotals& bot, const BotResult& result, const Standings::Label& label) {
    if (result.outcome == GameOutcome::win) ++bot.wins;
    if (result.outcome == GameOutcome::draw) ++bot.draws;
    if (result.outcome == GameOutcome::loss) {
        const std::int64_t faults =
            count_faults(result.faults, true) + count_faults(result.faults, false);
        bot.losses[label.number] = {label.seed, result.last_step, result.cause, label.file, faults};
    }
    bot.scores.add(static_cast<double>(result.score));
    if (result.cause != Crash::none) ++bot.deaths[result.cause];
    bot.times.add(result.times);
    add_faults(bot.faults, result.faults, label.number);
}

}  // namespace

std::int64_t BotTotals::late() const { return count_faults(faults, true); }
std::int64_t BotTotals::errors() const { return count_faults(faults, false); }

void Standings::add(const ArenaGame& game, std::span<const std::size_t> seated,
                    const Label& label) {
    ++games;
    if (game.reached_limit) games_at_limit[label.number] = label;
    steps += game.steps;
    for (std::size_t seat = 0; seat < seated.size(); ++seat) {
        const BotResult& result = game.results[seat];
        add_result(bots[seated[seat]], result, label);
        for (std::size_t other = 0; other < seated.size(); ++other) {
            if (other == seat) continue;
            HeadToHead& pair = head_to_head[seated[seat]][seated[other]];
            const int lead = game.results[other].snakes_ahead - result.snakes_ahead;
            pair.ahead += int{lead > 0};
            pair.level += int{lead == 0};
            pair.behind += int{lead < 0};
        }
    }
}

}  // namespace serpiente
