#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "bots/arena/arena_game.hpp"
#include "bots/arena/statistics.hpp"

namespace serpiente {

/// A game that a bot lost.
struct Loss {
    std::uint64_t seed = 0;
    int step = 0;
    Crash cause = Crash::none;  ///< `none` if it lived, and was behind at the end.
    std::string file;           ///< Empty unless the game was recorded.
    std::int64_t faults = 0;    ///< How many it made in that game.
};

/// All of one bot's games.
struct BotTotals {
    int wins = 0;
    int draws = 0;
    std::map<int, Loss> losses;  ///< By the number of the game.
    SampleMean scores;
    std::map<Crash, int> deaths;
    AnswerTimes times;
    FaultCounts faults;

    /// The moves that it lost by being late, and all its other faults.
    [[nodiscard]] std::int64_t late() const;
    [[nodiscard]] std::int64_t errors() const;
};

/// What an arena's games add up to. It is the same in whichever order they are added.
struct Standings {
    explicit Standings(std::size_t bot_count)
        : bots(bot_count), head_to_head(bot_count, std::vector<HeadToHead>(bot_count)) {}

    /// Which game it was, and where its recording is.
    struct Label {
        int number = 0;  ///< From 1.
        std::uint64_t seed = 0;
        std::string file;
    };

    /// `seated` has the number of the bot in each seat.
    void add(const ArenaGame& game, std::span<const std::size_t> seated, const Label& label);

    int games = 0;
    std::map<int, Label> games_at_limit;  ///< By their numbers.
    std::int64_t steps = 0;
    std::vector<BotTotals> bots;
    HeadToHeadTable head_to_head;
};

}  // namespace serpiente
