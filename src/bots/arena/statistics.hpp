#pragma once

#include <cstddef>
#include <optional>
#include <vector>

// What can be concluded from an arena's games. docs/bots.md explains the methods.

namespace serpiente {

/// Numbers whose mean is wanted.
struct SampleMean {
    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    [[nodiscard]] double mean() const { return count == 0 ? 0 : sum / count; }

    /// Half the width of the mean's 95% interval. That takes at least two numbers.
    [[nodiscard]] std::optional<double> margin() const;

    int count = 0;
    double sum = 0;
    double squares = 0;
};

/// In how many games one bot finished ahead of another, level with it, and behind it.
struct HeadToHead {
    int ahead = 0;
    int level = 0;
    int behind = 0;
};

/// For each bot, how it has done against each other bot.
using HeadToHeadTable = std::vector<std::vector<HeadToHead>>;

/// On Elo's scale: a bot that is 400 above another finishes ahead of it ten times as often as
/// behind.
struct Rating {
    static constexpr double average = 1500;

    double value = average;
    double margin = 0;  ///< Half the width of its 95% interval.
};

/// The Bradley-Terry ratings that best explain games of `bots_per_game` bots each.
std::vector<Rating> rate(const HeadToHeadTable& head_to_head, std::size_t bots_per_game);

/// The chance that two equal bots would finish at least this unevenly: a two-sided sign test.
double chance_if_equal(HeadToHead head_to_head);

/// Whether two bots differ.
struct Difference {
    static constexpr double significance = 0.05;

    std::size_t better = 0;  ///< The one that was ahead at least as often.
    std::size_t worse = 0;
    HeadToHead head_to_head;
    double p = 1;  ///< `chance_if_equal`, raised by Holm's method for the number of pairs tested.

    [[nodiscard]] bool is_real() const { return p < significance; }
};

/// One for each pair of bots, the surest first.
std::vector<Difference> find_differences(const HeadToHeadTable& head_to_head);

}  // namespace serpiente
