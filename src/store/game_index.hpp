#pragma once

#include <utility>
#include <vector>

#include "formats/game_summary.hpp"
#include "store/files.hpp"

namespace serpiente {

/// A cache, in a file, of what each recording came to when it was last played through. Losing it
/// only makes the next reading slower, so nothing here throws.
class GameIndex {
public:
    explicit GameIndex(Path path) : path_(std::move(path)) {}

    /// Reads the file, and gives each of `games`, which have only a `file` and a `stamp`, the rest
    /// of its summary. Those that have none or have changed are taken out and returned.
    std::vector<GameSummary> fill_in(std::vector<GameSummary>& games) const;

    void add(const GameSummary& game) const;

private:
    Path path_;
};

}  // namespace serpiente
