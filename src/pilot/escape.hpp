#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "pilot/scout.hpp"

namespace serpiente {

/// Finds ways to stay alive.
///
/// An escape is a walk that ends on the snake's own track after the tail has left it. From there
/// the head can follow the tail round and round, so a snake that has an escape is not trapped.
class Escapes {
public:
    /// An escape from where `future` stands. More room than the search may visit counts as one.
    std::optional<Walk> find(Future& future, const Scout::Options& options);

    /// After `find` has failed, how many cells the snake is shut in with.
    [[nodiscard]] int room() const { return static_cast<int>(scout_.visits().size()) - 1; }

    /// Lengthens a walk to `length` steps, or as near as it can, by folding it into the free cells
    /// at its sides. The folds lie flat against each other, so they waste little room.
    Walk stretch(const Future& future, const Walk& walk, std::size_t length, unsigned twist);

private:
    std::optional<Walk> dawdle(Future& future, const Scout::Options& options);

    Scout scout_;
    std::vector<bool> taken_;  // The cells of the walk that is being stretched.
};

}  // namespace serpiente
