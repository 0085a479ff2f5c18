#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/folders.hpp"
#include "store/game_index.hpp"
#include "store/verifier.hpp"

namespace serpiente {

/// What a GameScan has found.
struct ScannedGames {
    std::vector<GameSummary> games;     ///< The recordings that verify.
    std::vector<std::string> problems;  ///< Why the others do not.
};

/// Summarises the user's games, a slice of time at a time. Only files that are new or have changed
/// since they were put in the index are played through, and those that are slow to play go last.
class GameScan {
public:
    enum class Scope : std::uint8_t {
        all,         ///< Every game, the best first.
        unfinished,  ///< The games that can be continued, the one played last first.
    };

    GameScan(Folders folders, Scope scope);

    [[nodiscard]] Scope scope() const { return scope_; }

    /// Looks at the folders afresh. A slow file that is part of the way through is not begun again.
    void start();

    /// Works for a slice. Returns the games so far when all the quick files are done, and after
    /// each slow one. Once it has returned them and is `done`, it needs a new `start`.
    std::optional<ScannedGames> advance();
    [[nodiscard]] bool done() const { return unread_.empty() && slow_.empty(); }

private:
    enum class Outcome : std::uint8_t { dealt_with, needs_more_time, file_moved };

    Outcome verify(GameSummary game, std::optional<Verifier>& verifier);
    [[nodiscard]] ScannedGames sorted(std::vector<GameSummary> games) const;

    Folders folders_;
    Scope scope_;
    GameIndex index_;
    std::vector<GameSummary> games_;
    std::vector<GameSummary> unread_;  // These two have only a `file` and a `stamp`.
    std::vector<GameSummary> slow_;
    std::optional<Verifier> slow_verifier_;  // Of the last of `slow_`.
    bool reported_ = false;  // Whether `advance` has returned the games that were quick.
};

/// Every game, the best first, however long that takes.
ScannedGames read_scores(const Folders& folders);

}  // namespace serpiente
