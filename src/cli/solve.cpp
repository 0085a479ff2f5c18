#include "pilot/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

/// Counts games on standard error, at most once a second; a quick run stays silent.
class Progress {
public:
    explicit Progress(int games) : games_(games) {}

    void operator()(int done) {
        const auto now = std::chrono::steady_clock::now();
        const bool last = done == games_;
        if (last ? !shown_ : now - shown_at_ < std::chrono::seconds(1)) return;
        shown_ = true;
        shown_at_ = now;
        const auto line = fmt::format("\r{} of {} games played{}", done, games_, last ? "\n" : "");
        std::fputs(line.c_str(), stderr);
    }

private:
    int games_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
};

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

}  // namespace

Exit run_solve(const Arguments& arguments) {
    const GameChoice& choice = arguments.game;
    const Setup first = plan_game(choice, find_maze(choice.maze, Folders::of_user())).setup;
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const SolveResult result = solve(first, arguments.games, arguments.jobs.value_or(cores),
                                     make_autopilot, Progress(arguments.games));
    print((arguments.json ? solved_json : solved_text)(result, first.seed));
    return Exit::success;
}

}  // namespace serpiente
