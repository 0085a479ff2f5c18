#include "pilot/game_queue.hpp"

#include <algorithm>
#include <future>
#include <vector>

namespace serpiente {

void GameQueue::run(int jobs, const std::function<void(int job)>& play_games) {
    const auto run_job = [&](int job) {
        try {
            play_games(job);
        } catch (...) {
            has_failed_ = true;
            throw;
        }
    };

    // If the system has no more threads to give, std::async leaves the work to this one.
    std::vector<std::future<void>> others;
    for (int job = 1; job < std::min(jobs, games_); ++job)
        others.push_back(std::async(run_job, job));
    run_job(0);
    for (std::future<void>& other : others) other.get();
}

std::optional<int> GameQueue::take() {
    const int game = next_++;
    return game < games_ && !has_failed_ ? std::optional(game) : std::nullopt;
}

}  // namespace serpiente
