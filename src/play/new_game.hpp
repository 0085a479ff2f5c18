#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/fair_starts.hpp"
#include "core/twists/common/refusals.hpp"
#include "formats/game_choice.hpp"
#include "formats/maze_entry.hpp"
#include "formats/recording.hpp"

namespace serpiente {

/// How long a round of several snakes lasts, if it is timed. It is counted in steps.
inline constexpr int timed_round_ms = 120'000;

/// A choice cannot be met because of one of its twists.
class TwistError : public Error {
public:
    TwistError(const Message& message, Refusal refusal) : Error(message), refusal_(refusal) {}
    [[nodiscard]] Refusal refusal() const { return refusal_; }
    [[nodiscard]] bool is_about_twist() const override { return true; }

private:
    Refusal refusal_;
};

/// Fills in what a choice leaves open, with a random seed if it has none. The game has no date yet.
/// Throws Error if the choice cannot be met.
GameHeader plan_game(const GameChoice& choice, const MazeEntry& maze);

/// The same, less any of the twists that cannot be played there.
GameHeader plan_with_suitable_twists(GameChoice choice, const MazeEntry& maze);

/// Each twist that the choice's maze, apples or snakes cannot use, even alone, and why.
std::vector<Refusal> find_unsuited_twists(GameChoice choice, const MazeEntry& maze);

/// Gives the snakes of a game planned in `maze` fair starts, by changing the game's own grid. The
/// starts of a user's maze are chosen among, but never moved.
void make_starts_fair(Setup& setup, const MazeEntry& maze,
                      Cell most_cells_measured = usual_cells_measured);

/// With another seed, a level or a daily challenge is only a game that has its maze and rules.
void change_seed(GameHeader& header, std::uint64_t seed);

std::uint64_t random_seed();

}  // namespace serpiente
