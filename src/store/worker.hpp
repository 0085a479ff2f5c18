#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace serpiente {

#ifdef __EMSCRIPTEN__
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// Does jobs one after another on a thread of its own, so that a slow disk never holds up a frame.
/// It sleeps when it has none, and finishes all that it has before it is destroyed.
/// In a browser, where there is one thread and files are in memory, it does each job at once.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void post(std::function<void()> job);

    /// Posts a job that saves all there is to save of one thing, which `key` names. If it fails it
    /// is kept for `retry_saves`, until a later save of that thing takes its place.
    void post_save(std::string key, std::function<void()> job);

    /// Posts the saves that have failed, the oldest first. They report no error a second time.
    void retry_saves();

    [[nodiscard]] bool has_failed_saves() const { return has_failed_saves_; }

    /// Whether the last save with this key failed. Only a job may ask.
    [[nodiscard]] bool has_failed_save(const std::string& key) const;

    /// Waits until every job is done, but no longer than `max_wait`. Returns whether they are.
    bool finish(std::chrono::milliseconds max_wait = std::chrono::hours(1));

    /// The messages of the exceptions that jobs have thrown since the last call.
    std::vector<std::string> take_errors();

private:
    struct Save {
        std::string key;
        std::function<void()> job;
    };

    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;  // The first is the one being done.
    std::vector<std::string> errors_;
    bool closing_ = false;
    std::vector<Save> failed_saves_;  // Only jobs use this.
    std::atomic<bool> has_failed_saves_ = false;
    std::thread thread_;
};

}  // namespace serpiente
