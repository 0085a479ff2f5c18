#include "pilot/solve.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/game_counter.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

std::string solved_json(const SolveResult& result, std::uint64_t seed) {
    const nlohmann::ordered_json object{
        {"games", result.games},           {"won", result.won},
        {"mean_steps", result.mean_steps}, {"standard_error", result.standard_error},
        {"mean_fill", result.mean_fill},   {"seed", std::to_string(seed)}};
    return object.dump() + '\n';
}

std::string solved_text(const SolveResult& result, std::uint64_t seed) {
    std::string text = fmt::format("Won {} of {}, from seed {}.\n", result.won, result.games, seed);
    if (result.won > 0) {
        text += fmt::format("Mean steps to win: {:.1f} (standard error {:.1f})\n",
                            result.mean_steps, result.standard_error);
    }
    return text + fmt::format("Mean fill: {:.1f}%\n", 100 * result.mean_fill);
}

std::string game_progress_text(const SolveProgress& progress) {
    if (progress.game == 0) return "";
    return fmt::format("; game {} is {:.1f}% full at step {}", progress.game, 100 * progress.fill,
                       progress.steps);
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
    const GameChoice& choice = arguments.game;
    const Setup first = plan_game(choice, find_maze(choice.maze, Folders::of_user())).setup;
    const int games = arguments.games.value_or(10);
    GameCounter counter;
    const auto show = [&](const SolveProgress& now) {
        counter.show(now.done, games, game_progress_text(now));
    };
    const SolveResult result = solve(first, games, arguments.jobs, make_autopilot, show);
    counter.end_line();
    print((arguments.json ? solved_json : solved_text)(result, first.seed));
    return Exit::success;
}

}  // namespace serpiente
