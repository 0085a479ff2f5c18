#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "pilot/lookahead.hpp"

namespace serpiente {

/// What one snake can get to before any other.
struct Claim {
    /// An item that nobody else can reach sooner.
    struct ItemInReach {
        int value = 0;  ///< In foods; 0 if there is no such item.
        int steps = 1;
        bool is_tied = false;  ///< Whether somebody can reach it just as soon.
    };

    int cells = 0;
    ItemInReach item;      ///< The one with the most value for each step.
    bool is_open = false;  ///< Whether the claim goes on beyond what was searched.

    /// By how many per cent it falls short of `need` cells.
    [[nodiscard]] int shortfall(int need) const {
        return is_open || cells >= need ? 0 : 100 - 100 * cells / need;
    }
};

/// Shares out the board by a breadth-first search from all heads at once. A cell that two of them
/// reach together counts for neither, unless one would win there. A head that finds a body in its
/// way takes that cell when it comes free, provided that it has the room to pass the time.
class Territory {
public:
    /// Shares out about `limit` cells. A snake whose command is not `none` begins with that step.
    PerSnake<Claim> divide(const Lookahead& lookahead, const Commands& commands, std::size_t limit);

private:
    struct Arrival {
        WalkStep step;
        int steps = 0;
        unsigned owners = 0;  // One bit for each snake that gets here first.
    };

    void spread(const Lookahead& lookahead, const Arrival& from, Direction direction);
    void add(const Arrival& arrival);
    void add_delayed(int steps, const PerSnake<Claim>& claims);
    static void claim(const Lookahead& lookahead, const Arrival& arrival, PerSnake<Claim>& claims);

    std::vector<Arrival> arrivals_;  // Earliest first.
    std::vector<Arrival> delayed_;  // A heap of those that wait for a body to leave, soonest first.
    std::vector<std::uint32_t> index_of_;  // By cell. Valid only if that arrival names the cell.
};

}  // namespace serpiente
