#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "formats/summary.hpp"
#include "store/folders.hpp"

namespace serpiente {

struct Scores {
    std::vector<Summary> games;         ///< Every recording that verifies, the best first.
    std::vector<std::string> problems;  ///< Why the others do not.

    /// The best ranked game of a kind, or null.
    [[nodiscard]] const Summary* best(std::uint64_t kind) const;
};

/// Summarises the user's games. An index remembers each summary, so only files that are new or
/// have changed are played through; without it the result is the same, only slower.
/// Setting `stop` from another thread ends the work early.
Scores read_scores(const Folders& folders, const std::atomic<bool>& stop = false);

}  // namespace serpiente
