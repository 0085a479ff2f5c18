#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pilot/lookahead.hpp"

namespace serpiente {

/// A breadth-first search from the head that allows for time: a cell is open if whatever lies on it
/// will have gone when the head gets there. Among equally short ways it keeps the one that runs
/// closest to walls and bodies, which leaves the free space in one piece.
class PathSearch {
public:
    /// A cell that was reached, and how.
    struct Visit {
        WalkStep step;
        std::uint32_t from = 0;  ///< The index in `visits()` of the visit before.
        int steps = 0;
        int growth = 0;    ///< From what was eaten on the way.
        int contacts = 0;  ///< How many obstacles lie beside the way.
    };

    struct Options {
        std::size_t limit = 0;  ///< Stop after visiting about this many cells.
        int margin = 0;         ///< As for Lookahead::steps_until_free.
        unsigned first_direction =
            0;                     ///< The ordinal of the one that is tried first and wins ties.
        bool avoid_heads = false;  ///< Whether the first step keeps off contested cells.
    };

    /// Visits cells, nearest first, and returns the first that `is_goal` accepts, or null.
    const Visit* find(const Lookahead& lookahead, const Options& options, auto is_goal) {
        index_of_.resize(lookahead.view().maze().cell_count());
        visits_.assign(1, {.step = {lookahead.heading(), lookahead.head()}});
        for (std::uint32_t i = 0; i < visits_.size() && visits_.size() < options.limit; ++i) {
            if (i > 0 && is_goal(visits_[i])) return &visits_[i];
            expand(lookahead, options, i);
        }
        return nullptr;
    }

    /// All that the last search reached, beginning with the head itself.
    [[nodiscard]] std::span<const Visit> visits() const { return visits_; }

    /// The way from the head to one of those.
    [[nodiscard]] Walk walk_to(const Visit& visit) const;

private:
    void expand(const Lookahead& lookahead, const Options& options, std::uint32_t index);

    std::vector<Visit> visits_;

    // Each cell's index in `visits_`. It is never cleared: an index counts only if the visit there
    // names that cell. So a search costs what it visits, however large the board.
    std::vector<std::uint32_t> index_of_;
};

}  // namespace serpiente
