#pragma once

#include <functional>
#include <memory>

#include "pilot/pilot.hpp"

namespace serpiente {

/// How a pilot did over many games played without a screen.
struct SolveResult {
    int games = 0;
    int won = 0;
    double mean_steps = 0;      ///< Over the games that were won; 0 if none was.
    double standard_error = 0;  ///< Of that mean; 0 unless two or more were won.
    double mean_fill = 0;       ///< The mean share of food cells under a snake at the end.
};

/// How far a run has come.
struct SolveProgress {
    int done = 0;     ///< How many games have ended.
    int game = 0;     ///< The first that has not, counting from 1, or 0 if one has just ended.
    int steps = 0;    ///< Of that game.
    double fill = 0;  ///< The share of its floor that its snake covers.
};

/// The most steps that `solve` allows a game: the square of its floor cells, up to 2,000,000,000.
int step_cap(const Maze& maze);

/// Plays `games` games, with the seeds from `first.seed` on and a new pilot for each snake in each.
/// A game that is still running at `step_cap` is lost. The figures do not depend on `jobs`.
///
/// Both functions are called from the `jobs` threads, but never two calls at once. `progress`, if
/// given, is told after each game, and every few hundred steps of the first unfinished one.
/// Whatever a game throws is thrown from here.
SolveResult solve(const Setup& first, int games, int jobs,
                  const std::function<std::unique_ptr<Pilot>()>& make_pilot,
                  const std::function<void(const SolveProgress&)>& progress);

}  // namespace serpiente
