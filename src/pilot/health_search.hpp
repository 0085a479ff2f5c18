#pragma once

#include <vector>

#include "pilot/lookahead.hpp"

namespace serpiente {

/// Judges a move by the health that it costs, under rules that have health.
class HealthSearch {
public:
    struct Outlook {
        /// By how much the health that is left on reaching food falls short of 25.
        int hunger = 0;
        /// The steps through hazards, counting this one, on the best way to food or out of them.
        int hazard_steps = 0;
    };

    /// `lookahead` has made the move as its one trial step. At most `limit` cells are visited.
    Outlook judge(const Lookahead& lookahead, int limit);

private:
    struct Visit {
        int cost = 0;  // In health, with the move itself.
        int steps = 1;
        WalkStep step;
    };

    std::vector<Visit> open_;  // A heap, with the cheapest first.
    std::vector<Cell> visited_;
    std::vector<bool> is_visited_;
};

}  // namespace serpiente
