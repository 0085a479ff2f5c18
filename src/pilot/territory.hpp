#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pilot/future.hpp"

namespace serpiente {

/// What one snake can get to before any other.
struct Claim {
    /// An item that nobody else can reach sooner.
    struct Meal {
        int worth = 0;
        int steps = 1;
        bool is_tied = false;  ///< Whether somebody can reach it just as soon.
    };

    int cells = 0;
    Meal meal;             ///< The one that is worth most for each step.
    bool is_open = false;  ///< Whether it goes on beyond what was searched.

    /// By how many per cent it falls short of `need` cells.
    [[nodiscard]] int shortfall(int need) const {
        return is_open || cells >= need ? 0 : 100 - 100 * cells / need;
    }
};

using Claims = std::array<Claim, max_snakes>;

/// Shares out the board by letting all heads spread at once, a step at a time. A cell that two of
/// them reach together counts for neither. A head that finds a body in its way takes that cell when
/// it comes free, provided that it has the room to pass the time.
class Territory {
public:
    /// A snake whose command is not `none` begins with that step. The others may go any way.
    Claims divide(const Future& present, const Commands& commands, std::size_t limit);

private:
    struct Front {
        Stride stride;
        int steps = 0;
        unsigned owners = 0;  // One bit for each snake that gets here first.
    };

    void spread(const Future& present, const Front& from, Direction direction);
    void arrive(const Front& front);
    void release(int steps, const Claims& claims);
    static void credit(const View& view, const Front& front, Claims& claims);

    std::vector<Front> fronts_;   // In order of arrival.
    std::vector<Front> held_up_;  // A heap of those that wait for a body to leave, soonest first.
    std::vector<std::uint32_t> places_;  // Each cell's place in `fronts_`, kept as Scout keeps it.
};

}  // namespace serpiente
