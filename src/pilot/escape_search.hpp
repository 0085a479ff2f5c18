#pragma once

#include <optional>
#include <vector>

#include "pilot/path_search.hpp"

namespace serpiente {

/// Finds ways to stay alive.
///
/// An escape is a walk that ends on a cell of the snake's own body, after the tail has left it.
/// From there the head can follow the tail for ever, so a snake that has an escape is not trapped.
class EscapeSearch {
public:
    /// An escape from where `lookahead` stands. More room than the search may visit counts as one.
    std::optional<Walk> find(Lookahead& lookahead, const PathSearch::Options& options);

    /// How many cells the snake is shut in with, or `limit` if it has an escape.
    int room(Lookahead& lookahead, int limit);

    /// Lengthens a walk to `length` steps, or as near as it can, by folding it into the free cells
    /// at its sides. The folds lie flat against each other, so they waste little room.
    Walk lengthen(const Lookahead& lookahead, const Walk& walk, int length, unsigned first_side);

private:
    std::optional<Walk> find_slow_escape(Lookahead& lookahead, const PathSearch::Options& options);

    PathSearch search_;
    std::vector<bool> taken_;  // The cells of the walk that is being lengthened.
};

}  // namespace serpiente
