#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pilot/future.hpp"

namespace serpiente {

/// What one snake can get to before any other.
struct Claim {
    int cells = 0;
    int meal_worth = 0;       ///< Of the item there that is worth most for each step; 0 if none.
    int meal_steps = 1;       ///< How far off that item is.
    bool has_escape = false;  ///< Whether it takes in its own track, or more than was searched.

    /// From 0 for a snake with an escape or room enough, to 100 for one with no room at all.
    [[nodiscard]] int peril(const Snake& snake) const;
};

using Claims = std::array<Claim, max_snakes>;

/// Shares out the board by letting all heads spread at once, a step at a time. A cell that two of
/// them reach together belongs to neither.
class Territory {
public:
    /// A snake whose command is not `none` begins with that step. The others may go any way.
    Claims divide(const Future& present, const Commands& commands, std::size_t limit);

private:
    static constexpr std::uint8_t nobody = max_snakes;

    struct Front {
        Stride stride;
        int steps = 0;
        std::uint8_t owner = nobody;
    };

    void spread(const Future& present, Front from, Direction direction);

    std::vector<Front> fronts_;
    std::vector<std::uint32_t> places_;  // Each cell's place in `fronts_`, kept as Scout keeps it.
};

}  // namespace serpiente
