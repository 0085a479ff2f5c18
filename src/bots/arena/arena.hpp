#pragma once

#include <functional>
#include <vector>

#include "bots/arena/standings.hpp"
#include "bots/make_bot.hpp"
#include "store/files.hpp"

namespace serpiente {

/// Many games between bots, from one seed after another.
struct Arena {
    static constexpr int usual_games = 20;
    static constexpr int usual_step_limit = 10'000;
    static constexpr int max_games = 1'000'000;  ///< In all.
    static constexpr int max_bots = 64;

    /// The first game, with a seat for each bot that plays in one, and no people.
    GameHeader first;
    std::vector<BotSpec> bots;
    BotOptions options;
    int games = usual_games;  ///< For each pair, if they duel.
    bool duels = false;
    int jobs = 1;
    Path record_folder;  ///< Empty if no recordings are wanted.
};

/// What the caller hears while an arena runs. Any of its threads may call these. Only `should_stop`
/// is called by several at once.
struct ArenaWatcher {
    /// After each game, with how many have been played and how many there will be.
    std::function<void(int done, int games)> on_game;
    /// For each bot's first fault of each kind, with a line that describes it.
    std::function<void(const std::string&)> on_fault;
    /// Once this is true, the games that are under way are dropped and no more are played.
    std::function<bool()> should_stop;
};

/// Each job runs its own copy of a command. Throws Error if a bot cannot be started, or a recording
/// cannot be written; `standings` then has the games so far.
void play_arena(const Arena& arena, Standings& standings, const ArenaWatcher& watcher);

}  // namespace serpiente
