#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/timeline.hpp"
#include "store/saved_games.hpp"
#include "store/task.hpp"

namespace serpiente {

/// A recording that has been played through, so that it can be shown, raced or continued at once.
struct VerifiedGame {
    Replay replay;
    Timeline timeline;
    Game last;
    std::vector<int> food_steps;  ///< The steps on which the first snake ate food.
};

/// Reads a recording and plays it through in the background. The task throws Error if it cannot be
/// read or does not verify.
Task<VerifiedGame> start_verifying(Worker& worker, std::chrono::milliseconds patience,
                                   std::function<Replay()> read);

/// The same on this thread, for as long as it takes.
std::shared_ptr<VerifiedGame> verify(Replay replay);

}  // namespace serpiente
