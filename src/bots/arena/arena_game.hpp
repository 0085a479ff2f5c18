#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "play/bot.hpp"

namespace serpiente {

enum class GameOutcome : std::uint8_t { win, draw, loss };

/// How long a bot took over the answers that came in time.
struct AnswerTimes {
    std::int64_t count = 0;
    Duration total{};
    Duration slowest{};

    void add(const AnswerTimes& more) {
        count += more.count;
        total += more.total;
        slowest = std::max(slowest, more.slowest);
    }
    [[nodiscard]] Duration mean() const { return total / std::max<std::int64_t>(count, 1); }
};

inline double milliseconds_in(Duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

/// The faults of one kind, and where the first of them was.
struct FaultCount {
    std::int64_t count = 0;
    int game = 0;
    int step = 0;
    std::string details;
    int games = 0;  ///< In how many they were, once Standings has added them up.
};
using FaultCounts = std::map<BotFault::Kind, FaultCount>;

/// How one bot did in one game.
struct BotResult {
    GameOutcome outcome = GameOutcome::loss;
    int snakes_ahead = 0;  ///< How many outlasted it, or were alive with it and did better.
    std::int64_t score = 0;
    Crash cause = Crash::none;
    int last_step = 0;
    AnswerTimes times;
    FaultCounts faults;
};

struct ArenaGame {
    int steps = 0;
    bool reached_limit = false;
    std::vector<BotResult> results;  ///< In the order of the bots' seats.
    std::string recording;           ///< Its text, if that was asked for.
};

/// What the caller of a game hears while it is played.
struct ArenaGameWatcher {
    /// For a bot's first fault of each kind.
    std::function<void(const Bot&, const BotFault&, int step)> on_fault;
    std::function<bool()> should_stop;
};

/// Plays a game as fast as its bots answer. It gives nothing if it is told to stop first.
std::optional<ArenaGame> play_arena_game(GameHeader header, const Bots& bots, bool records,
                                         const ArenaGameWatcher& watcher);

}  // namespace serpiente
