#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/match_options.hpp"

namespace serpiente::net {

/// A maze as it is sent, so that nobody else needs its file.
struct RoomArena {
    static RoomArena of(const MazeEntry& maze);

    /// Throws Error if the rows are not a maze.
    [[nodiscard]] MazeEntry entry() const;

    std::string id;
    std::string name;
    bool built_in = false;
    std::vector<std::string> rows;

    friend bool operator==(const RoomArena&, const RoomArena&) = default;
};

/// What is played in a room. Its owner chooses.
struct RoomChoices {
    static constexpr int usual_race_goal = 25;

    /// In a race, this is the game of each board.
    [[nodiscard]] GameChoice game_for(int people) const;

    /// The first round. Throws Error if it cannot be played, or its board is past the limit.
    [[nodiscard]] GameHeader plan(int people) const;

    MatchOptions match;
    RoomArena arena;
    bool separate_boards = false;   ///< Whether it is a race, in which each has a board.
    int seats = max_snakes;         ///< For people.
    bool starts_when_full = false;  ///< If so, whoever comes in is ready.
    int goal = 0;

    // Only the command line sets these. They are as in GameChoice.
    std::optional<Point> size;
    bool wrap = false;
    std::optional<int> foods;
    std::optional<int> growth;
    std::optional<std::uint64_t> seed;  ///< Of the first round. Each round after it has the next.
    int step_limit = 0;

    friend bool operator==(const RoomChoices&, const RoomChoices&) = default;
};

/// Throws Error if a board of this size is past the limit.
void check_board_size(Point size);

}  // namespace serpiente::net
