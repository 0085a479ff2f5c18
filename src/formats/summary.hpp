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

/// What a game is worth to the player.
enum class Standing : std::uint8_t {
    ignored,   ///< It is in no table and no statistic.
    assisted,  ///< It is listed, but has no rank and is in no statistic.
    counted,   ///< It is in the statistics and, once it has ended, it ranks.
};

/// The one rule for the panel, the tables, the statistics, the stars and `serpiente scores`.
/// `assisted` says whether a rewind or the autopilot has been used.
Standing standing_of(const GameHeader& header, const Game& game, bool assisted);

/// What the score tables need of one recording, found by playing it through.
struct Summary {
    std::string file;         ///< Its path under the games folder.
    std::uint64_t stamp = 0;  ///< Changes whenever the file does.
    std::string problem;      ///< Why it does not verify, in which case the rest is empty.

    std::uint64_t kind = 0;
    std::string rule_set;
    std::string maze_name;
    Point size;        ///< With any outer wall.
    Point floor_size;  ///< Without it.
    int speed = 0;
    int foods = 0;
    int growth = 0;
    int snakes = 0;
    std::uint64_t seed = 0;
    std::string mode;
    std::string level;
    std::string date;
    std::string wins;  ///< In a match, each snake's earlier wins, such as `2–0`.

    Status status = Status::running;  ///< `over` too if the player stopped it.
    Standing standing = Standing::ignored;
    int steps = 0;
    std::int64_t milliseconds = 0;
    std::string player;  ///< With several people, the one who scored most; the figures are theirs.
    std::int64_t score = 0;
    int length = 0;
    int foods_eaten = 0;

    [[nodiscard]] bool finished() const { return status != Status::running; }
    [[nodiscard]] bool assisted() const { return standing == Standing::assisted; }
    [[nodiscard]] bool counted() const { return standing == Standing::counted; }
    [[nodiscard]] bool listed() const { return finished() && standing != Standing::ignored; }
    [[nodiscard]] bool ranked() const { return finished() && counted(); }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// `game` is what playing the recording through gave.
Summary summarise(const Recording& recording, const Game& game);

/// One line of the index, ending in a hash so that damage or editing shows.
std::string format_summary(const Summary& summary);
std::optional<Summary> parse_summary(std::string_view line);

/// Whether `a` stands above `b` in a table: ranked first, then by score, speed of play and date.
bool ranks_above(const Summary& a, const Summary& b);

}  // namespace serpiente
