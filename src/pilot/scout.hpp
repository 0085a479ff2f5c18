#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pilot/future.hpp"

namespace serpiente {

/// A breadth-first search from the head that knows the time: a cell is open if whatever lies on it
/// will have gone when the head gets there. Among equally short ways it keeps the one that runs
/// closest to walls and bodies, which leaves the free space in one piece.
class Scout {
public:
    /// A cell that was reached, and how.
    struct Visit {
        Stride stride;
        std::uint32_t from = 0;  ///< The place in `visits()` of the visit before.
        int steps = 0;
        int gained = 0;    ///< Growth from what was eaten on the way.
        int snugness = 0;  ///< How many obstacles the way brushes past.
    };

    struct Options {
        std::size_t limit = 0;  ///< Stop after visiting about this many cells.
        int margin = 0;         ///< As for Future::wait.
        unsigned twist = 0;     ///< Which direction is tried first, and so wins ties.
        bool wary = false;      ///< Whether the first step keeps off contested cells.
    };

    /// Visits cells, nearest first, and returns the first that `is_goal` accepts, or null.
    template <typename Goal>
    const Visit* search(const Future& future, const Options& options, Goal is_goal) {
        begin(future);
        for (std::uint32_t i = 0; i < visits_.size() && visits_.size() < options.limit; ++i) {
            if (i > 0 && is_goal(visits_[i])) return &visits_[i];
            expand(future, options, i);
        }
        return nullptr;
    }

    /// All that the last search reached, beginning with the head itself.
    [[nodiscard]] std::span<const Visit> visits() const { return visits_; }

    /// The way from the head to one of those.
    [[nodiscard]] Walk walk_to(const Visit& visit) const;

private:
    void begin(const Future& future);
    void expand(const Future& future, const Options& options, std::uint32_t index);

    std::vector<Visit> visits_;

    // Each cell's place in `visits_`. It is never cleared: a place counts only if the visit there
    // names that cell. So a search costs what it visits, however large the board.
    std::vector<std::uint32_t> places_;
};

}  // namespace serpiente
