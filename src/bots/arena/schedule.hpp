#pragma once

#include <cstddef>
#include <vector>

namespace serpiente {

/// Which bots play in each game of an arena, and in which seats. Bots are numbered from 0.
class Schedule {
public:
    struct Entry {
        /// Added to the first seed. Every pair of a duel gets the same seeds.
        int seed_offset = 0;
        std::vector<std::size_t> bots;  ///< In the order of their seats.
    };

    /// With `duels`, each pair plays that many games. Otherwise all the bots play them together.
    Schedule(std::size_t bots, int games, bool duels);

    [[nodiscard]] int games() const { return rounds_ * static_cast<int>(groups_.size()); }

    /// Each bot of a group has every seat once in as many games as there are seats.
    [[nodiscard]] Entry at(int game) const;

private:
    std::vector<std::vector<std::size_t>> groups_;
    int rounds_;
};

}  // namespace serpiente
