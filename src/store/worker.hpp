#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace serpiente {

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

    /// Waits until every job is done, but no longer than `patience`. Returns whether they are.
    bool finish(std::chrono::milliseconds patience = std::chrono::hours(1));

    /// The messages of the exceptions that jobs have thrown since the last call.
    std::vector<std::string> take_errors();

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;  // The first is the one being done.
    std::vector<std::string> errors_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace serpiente
