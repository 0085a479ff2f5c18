#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/recording.hpp"

namespace serpiente {

/// Whether a game is listed in the score tables, and whether it is ranked there.
enum class Eligibility : std::uint8_t {
    ignored,   ///< It is in no table and no statistic.
    assisted,  ///< It is listed, but has no rank and is in no statistic.
    counted,   ///< It is in the statistics and, once it has ended, it ranks.
};

/// The one rule for the panel, the tables, the statistics, the stars and `serpiente scores`.
/// `assisted` says whether a rewind or the autopilot has been used.
Eligibility eligibility_of(const GameHeader& header, const Game& game, bool assisted);

/// What the score tables need of one recording, found by playing it through.
struct GameSummary {
    std::string file;         ///< Its path under the games folder.
    std::uint64_t stamp = 0;  ///< Changes whenever the file does.
    std::string problem;      ///< Why it does not verify, in which case the rest is empty.

    std::uint64_t table_id = 0;  ///< See `Setup::score_table_id`.
    std::string rule_set;
    std::string maze_name;
    Point size;        ///< With any outer wall.
    Point floor_size;  ///< Without it.
    int speed = 0;
    int foods = 0;
    int growth = 0;
    int goal = 0;
    TwistSet twists;
    bool sprint = false;  ///< Whether it ranks by time, and only if it was won.
    int snakes = 0;
    std::uint64_t seed = 0;
    std::string mode_name;
    std::string title;  ///< See `Recording::title`.
    std::string level;
    std::string date;
    std::string wins;  ///< In a match, each snake's earlier wins, such as `2–0`.

    Status status = Status::running;  ///< `over` too if the player stopped it.
    bool won = false;                 ///< Whether a person won it, alone or against other snakes.
    Eligibility eligibility = Eligibility::ignored;
    bool attempt = false;  ///< Whether it is a sprint that a person began, and had no help in.
    int steps = 0;
    std::int64_t milliseconds = 0;
    std::string player;  ///< With several people, the one who scored most; the figures are theirs.
    std::int64_t score = 0;
    int length = 0;
    int foods_eaten = 0;

    [[nodiscard]] Mode mode() const { return parse_mode(mode_name); }
    [[nodiscard]] bool finished() const { return status != Status::running; }
    [[nodiscard]] bool assisted() const { return eligibility == Eligibility::assisted; }
    [[nodiscard]] bool counted() const { return eligibility == Eligibility::counted; }
    /// Such a game is among all the games, but in no table.
    [[nodiscard]] bool played_online() const { return finished() && mode() == Mode::online; }
    [[nodiscard]] bool listed() const { return finished() && eligibility != Eligibility::ignored; }
    [[nodiscard]] bool has_sprint_time() const { return sprint && status == Status::won; }
    [[nodiscard]] bool ranked() const {
        return counted() && (sprint ? has_sprint_time() : finished());
    }

    friend bool operator==(const GameSummary&, const GameSummary&) = default;
};

/// `game` is what playing the recording through gave.
GameSummary summarise(const Recording& recording, const Game& game, bool sprint = false);

/// One line of the index, ending in a hash so that damage or editing shows.
std::string format_summary(const GameSummary& summary);
std::optional<GameSummary> parse_summary(std::string_view line);

/// Whether `a` stands above `b` in a table: ranked first, then by score, speed of play and date.
/// The score of a sprint that was won plays no part.
bool ranks_above(const GameSummary& a, const GameSummary& b);

/// How many attempts each table of sprints has had, by the table's id.
std::map<std::uint64_t, int> count_attempts(std::span<const GameSummary> games);

}  // namespace serpiente
