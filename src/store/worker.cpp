#include "store/worker.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

namespace serpiente {
namespace {

/// Returns why the job failed, if it did. What it holds, such as a file's lock, goes with it.
std::optional<std::string> do_job(std::function<void()>& job) {
    try {
        std::exchange(job, nullptr)();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace

Worker::~Worker() {
    if (!thread_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::function<void()> job) {
    assert(job);
    if constexpr (!has_threads) {
        if (auto failure = do_job(job)) errors_.push_back(std::move(*failure));
        return;
    }
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        if (!thread_.joinable()) thread_ = std::thread(&Worker::run, this);
    }
    changed_.notify_all();
}

void Worker::post_save(std::string key, std::function<void()> job) {
    post([this, key = std::move(key), job = std::move(job)] {
        std::erase_if(failed_saves_, [&](const Save& save) { return save.key == key; });
        try {
            job();
        } catch (const std::exception&) {
            failed_saves_.push_back({key, job});
            has_failed_saves_ = true;
            throw;
        }
        has_failed_saves_ = !failed_saves_.empty();
    });
}

void Worker::retry_saves() {
    if (!has_failed_saves_) return;
    post([this] {
        for (Save& save : std::exchange(failed_saves_, {})) {
            std::function<void()> job = save.job;
            if (do_job(job)) failed_saves_.push_back(std::move(save));
        }
        has_failed_saves_ = !failed_saves_.empty();
    });
}

bool Worker::has_failed_save(const std::string& key) const {
    return std::ranges::count(failed_saves_, key, &Save::key) != 0;
}

bool Worker::finish(std::chrono::milliseconds max_wait) {
    std::unique_lock lock(mutex_);
    assert(std::this_thread::get_id() != thread_.get_id());  // A job would wait for itself.
    if (jobs_.empty() || max_wait.count() == 0) return jobs_.empty();
    return changed_.wait_for(lock, max_wait, [this] { return jobs_.empty(); });
}

std::vector<std::string> Worker::take_errors() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(errors_, {});
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;

        std::function<void()> job = std::move(jobs_.front());
        lock.unlock();
        auto failure = do_job(job);
        lock.lock();

        if (failure) errors_.push_back(std::move(*failure));
        jobs_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace serpiente
