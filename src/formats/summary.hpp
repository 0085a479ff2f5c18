#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/recording.hpp"

namespace serpiente {

/// Names a kind of game: every rule value, the grid and the number of snakes. Scores compare only
/// within one kind.
std::uint64_t kind_of(const Setup& setup);

/// What the score tables need of one recording, found by playing it through.
struct Summary {
    std::string file;         ///< Its path under the games folder.
    std::uint64_t stamp = 0;  ///< Changes whenever the file does.

    std::uint64_t kind = 0;
    std::string rule_set;
    std::string maze_name;
    Point size;
    int speed = 0;
    int foods = 0;
    int growth = 0;
    int snakes = 0;
    std::uint64_t seed = 0;
    std::string mode;
    std::string level;
    std::string date;

    Status status = Status::running;
    bool assisted = false;
    int steps = 0;
    std::int64_t milliseconds = 0;
    std::string player;  ///< With several people, the one who scored most; the figures are theirs.
    std::int64_t score = 0;
    int length = 0;
    int foods_eaten = 0;

    [[nodiscard]] bool finished() const { return status != Status::running; }
    [[nodiscard]] bool ranked() const { return finished() && !assisted; }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// Throws Error if the recording does not verify.
Summary summarise(const Recording& recording);

/// One line of the index, ending in a hash so that damage or editing shows.
std::string format_summary(const Summary& summary);
std::optional<Summary> parse_summary(std::string_view line);

/// Whether `a` stands above `b` in a table: ranked first, then by score, speed of play and date.
bool ranks_above(const Summary& a, const Summary& b);

}  // namespace serpiente
