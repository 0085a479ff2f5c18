#pragma once

#include <atomic>
#include <functional>
#include <optional>

namespace serpiente {

/// Shares a number of games among threads.
class GameQueue {
public:
    explicit GameQueue(int games) : games_(games) {}

    /// Calls `play_games` on each of up to `jobs` threads, with the job's number, and waits for
    /// them all. Job 0 is this thread. Whatever one throws is thrown from here.
    void run(int jobs, const std::function<void(int job)>& play_games);

    /// The next game that nobody has taken, counting from 0. There is none once a job has thrown.
    std::optional<int> take();

    [[nodiscard]] bool has_failed() const { return has_failed_; }

private:
    int games_;
    std::atomic<int> next_ = 0;
    std::atomic<bool> has_failed_ = false;
};

}  // namespace serpiente
