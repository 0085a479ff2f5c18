#pragma once

#include <memory>

#include "store/game_scan.hpp"
#include "store/task.hpp"

namespace serpiente {

/// The player's games, read in the background so that no number or size of them delays a screen.
class GameList {
public:
    /// `writer` is what writes the games; each reading waits for it first.
    GameList(const Folders& folders, GameScan::Scope scope, Worker& reader, Worker& writer)
        : scan_(std::make_shared<GameScan>(folders, scope)), reader_(&reader), writer_(&writer) {}

    [[nodiscard]] GameScan::Scope scope() const { return scan_->scope(); }

    /// Starts a new reading, for which `poll` will wait up to `max_wait`.
    void refresh(std::chrono::milliseconds max_wait = screen_max_wait);

    /// The games that this reading has found: none at first, and then all but the slow ones.
    [[nodiscard]] Task<const ScannedGames>::Progress poll() const { return reading_.poll(); }

private:
    std::shared_ptr<GameScan> scan_;  // Only the reader uses it.
    Worker* reader_;
    Worker* writer_;
    Task<const ScannedGames> reading_;
};

}  // namespace serpiente
