#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "bots/arena/report.hpp"
#include "formats/enum_names.hpp"
#include "formats/text.hpp"
#include "formats/twist_list.hpp"

namespace serpiente {
namespace {

class TextReport {
public:
    TextReport(const Arena& arena, const Standings& standings)
        : arena_(arena), standings_(standings) {
        std::iota(ranking_.begin(), ranking_.end(), 0);
        std::ranges::stable_sort(ranking_, std::greater{},
                                 [this](std::size_t bot) { return ratings_[bot].value; });
        for (const BotSpec& bot : arena.bots)
            name_width_ = std::max(name_width_, count_characters(bot.name));
    }

    [[nodiscard]] std::string text() const {
        return heading() + table() + section("Is the difference real?", differences()) +
               section("Deaths", for_each_bot(&TextReport::deaths)) +
               section("Answer times", for_each_bot(&TextReport::times)) +
               section("Faults", for_each_bot(&TextReport::faults)) + recordings();
    }

private:
    static constexpr std::size_t games_named = 3;

    using Lines = std::vector<std::string>;

    static std::string section(std::string_view title, const Lines& lines) {
        return lines.empty() ? "" : fmt::format("\n{}\n  {}\n", title, fmt::join(lines, "\n  "));
    }

    [[nodiscard]] bool is_rated() const { return arena_.bots.size() > 1; }
    [[nodiscard]] const std::string& name(std::size_t bot) const { return arena_.bots[bot].name; }

    [[nodiscard]] std::string heading() const {
        const GameHeader& game = arena_.first;
        const Rules& rules = game.setup.rules;
        const Point size = game.setup.maze->floor_size();
        const std::size_t at_limit = standings_.games_at_limit.size();
        const std::string limit = at_limit == 0 ? "None" : std::to_string(at_limit);
        return fmt::format(
            "{} under {} rules{}, in {} ({}x{}).\nThe first seed was {}. {} reached the limit of "
            "{}.\n\n",
            count_text(standings_.games, arena_.duels ? "duel" : "game"), game.rule_set,
            rules.twists.empty() ? "" : " with " + format_twists(rules.twists),
            printable(game.maze_name), size.x, size.y, game.setup.seed, limit,
            count_text(rules.step_limit, "step"));
    }

    [[nodiscard]] std::string table() const {
        const auto row = [this](const auto& bot, const std::string& rating,
                                const auto&... figures) {
            return fmt::format("{:<{}}{}{:>7}{:>7}{:>8}{:>17}{:>7}{:>8}\n", bot, name_width_,
                               is_rated() ? fmt::format("{:>13}", rating) : "", figures...);
        };
        std::string text =
            row("Bot", "Rating", "Wins", "Draws", "Losses", "Mean score", "Late", "Errors");
        for (const std::size_t i : ranking_) {
            const BotTotals& bot = standings_.bots[i];
            std::string score = fmt::format("{:.1f}", bot.scores.mean());
            if (const auto margin = bot.scores.margin()) score += fmt::format(" ± {:.1f}", *margin);
            text +=
                row(name(i), fmt::format("{:.0f} ± {:.0f}", ratings_[i].value, ratings_[i].margin),
                    bot.wins, bot.draws, bot.losses.size(), score, bot.late(), bot.errors());
        }
        return text;
    }

    /// Only neighbours in the table are compared. The JSON has every pair.
    [[nodiscard]] Lines differences() const {
        const std::vector<Difference> all = find_differences(standings_.head_to_head);
        Lines lines;
        for (std::size_t place = 1; place < ranking_.size(); ++place) {
            const auto pair = std::minmax(ranking_[place - 1], ranking_[place]);
            const Difference& one = *std::ranges::find_if(all, [&](const Difference& any) {
                return std::minmax(any.better, any.worse) == pair;
            });
            const std::string p = one.p < 0.001 ? "p < 0.001" : fmt::format("p = {:.3f}", one.p);
            lines.push_back(fmt::format("{} {} finished ahead of {} in {} and behind in {} ({}).",
                                        one.is_real() ? "Yes:    " : "Unclear:", name(one.better),
                                        name(one.worse), count_text(one.head_to_head.ahead, "game"),
                                        one.head_to_head.behind, p));
        }
        return lines;
    }

    /// The lines that `describe` gives for each bot, with its name before the first.
    [[nodiscard]] Lines for_each_bot(Lines (*describe)(const BotTotals&)) const {
        Lines lines;
        for (const std::size_t bot : ranking_) {
            for (std::string label = name(bot);
                 const std::string& line : describe(standings_.bots[bot]))
                lines.push_back(
                    fmt::format("{:<{}}  {}", std::exchange(label, {}), name_width_, line));
        }
        return lines;
    }

    static Lines deaths(const BotTotals& bot) {
        std::vector<std::pair<Crash, int>> causes(bot.deaths.begin(), bot.deaths.end());
        std::ranges::stable_sort(causes, std::greater{}, &std::pair<Crash, int>::second);
        Lines counts;
        for (const auto& [cause, count] : causes)
            counts.push_back(fmt::format("{} {}", crash_name(cause), count));
        if (counts.empty()) return {};
        return {fmt::format("{}", fmt::join(counts, ", "))};
    }

    static Lines times(const BotTotals& bot) {
        if (bot.times.count == 0) return {};
        return {fmt::format("mean {:.2f} ms, slowest {:.2f} ms", milliseconds_in(bot.times.mean()),
                            milliseconds_in(bot.times.slowest))};
    }

    static Lines faults(const BotTotals& bot) {
        Lines lines;
        for (const auto& [kind, fault] : bot.faults) {
            lines.push_back(fmt::format("in {}, first in game {} at step {}: it {}",
                                        count_text(fault.games, "game"), fault.game, fault.step,
                                        fault.details));
        }
        return lines;
    }

    /// A line for each of the first few games of a map.
    static Lines first_games(const auto& games, auto describe) {
        Lines lines;
        for (const auto& [number, game] : games) {
            if (lines.size() == games_named) {
                lines.push_back(
                    fmt::format("and {} more, which --json lists", games.size() - games_named));
                break;
            }
            lines.push_back(describe(game));
        }
        return lines;
    }

    static Lines losses(const BotTotals& bot) {
        return first_games(bot.losses, [](const Loss& loss) {
            return fmt::format(
                "{}: {} at step {}{}", printable(loss.file),
                loss.cause == Crash::none ? "behind" : crash_name(loss.cause), loss.step,
                loss.faults == 0 ? "" : ", with " + count_text(loss.faults, "fault"));
        });
    }

    [[nodiscard]] std::string recordings() const {
        const Lines lost = for_each_bot(&TextReport::losses);
        const Lines stopped =
            first_games(standings_.games_at_limit,
                        [](const Standings::Label& game) { return printable(game.file); });
        if (!arena_.record_folder.empty())
            return section("Losses", lost) + section("At the step limit", stopped);
        if (lost.empty() && stopped.empty()) return "";
        return fmt::format("\nTo record these games, add: --seed {} --record-dir DIR\n",
                           arena_.first.setup.seed);
    }

    const Arena& arena_;
    const Standings& standings_;
    std::vector<Rating> ratings_ = rate(standings_.head_to_head, arena_.first.bots.size());
    std::vector<std::size_t> ranking_ =
        std::vector<std::size_t>(arena_.bots.size());  // The best first.
    std::size_t name_width_ = std::string_view("Bot").size();
};

}  // namespace

std::string report_text(const Arena& arena, const Standings& standings) {
    return TextReport(arena, standings).text();
}

}  // namespace serpiente
