#pragma once

#include <algorithm>
#include <vector>

#include "formats/recording.hpp"

// A match is a series of rounds. Each is a game of its own, whose header has the score so far.

namespace serpiente {

/// The rounds that each snake has won, counting this one once it is over.
inline std::vector<int> rounds_won(const GameHeader& header, const Game& round) {
    std::vector<int> wins = header.wins;
    wins.resize(round.steered_snakes().size());
    if (const auto winner = round.winner()) ++wins[*winner];
    return wins;
}

inline bool match_is_decided(const GameHeader& header, const Game& round) {
    return header.wins_needed > 0 &&
           std::ranges::max(rounds_won(header, round)) >= header.wins_needed;
}

}  // namespace serpiente
