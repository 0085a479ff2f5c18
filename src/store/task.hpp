#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

#include "store/worker.hpp"

namespace serpiente {

/// Work that may take long, done a short slice at a time. The tasks of one Worker take turns, so a
/// long one holds up no other, and a task stops as soon as it is destroyed.
/// In a browser, which has one thread, the slices are done by `poll`.
template <typename Result>
class Task {
public:
    struct Progress {
        std::shared_ptr<Result> result;  ///< The latest, if there is one yet.
        bool done = false;
    };
    using Slice = std::function<Progress()>;

    /// A task that has nothing to do.
    Task() = default;

    /// For the first `patience` of the task's life, `poll` waits for a result. Most work is quick,
    /// so the player usually sees no screen without it.
    Task(Worker& worker, std::chrono::milliseconds patience, Slice slice)
        : state_(std::make_shared<State>()), patient_until_(Clock::now() + patience) {
        state_->slice = std::move(slice);
        if constexpr (has_threads) schedule(worker, state_);
    }

    /// It may wait, as the constructor says. Throws whatever the work threw.
    [[nodiscard]] Progress poll() const {
        if (!state_) return {.done = true};
        const auto has_answer = [this] { return state_->progress.result || state_->progress.done; };
        if constexpr (!has_threads) {
            while (!state_->progress.done) {
                state_->do_slice();
                if (has_answer() || Clock::now() >= patient_until_) break;
            }
        }
        std::unique_lock lock(state_->mutex);
        if (has_threads && Clock::now() < patient_until_) {
            state_->changed.wait_until(lock, patient_until_, has_answer);
        }
        if (state_->failure) std::rethrow_exception(state_->failure);
        return state_->progress;
    }

private:
    using Clock = std::chrono::steady_clock;

    struct State {
        Slice slice;
        std::mutex mutex;
        std::condition_variable changed;
        Progress progress;
        std::exception_ptr failure;

        /// Returns whether the work is done.
        bool do_slice() {
            Progress news{.done = true};
            std::exception_ptr thrown;
            try {
                news = slice();
            } catch (const std::exception&) {
                thrown = std::current_exception();
            }
            if (news.done) slice = nullptr;

            const std::scoped_lock lock(mutex);
            if (news.result) progress.result = std::move(news.result);
            progress.done = news.done;
            failure = thrown;
            changed.notify_all();
            return news.done;
        }
    };

    static void schedule(Worker& worker, const std::weak_ptr<State>& task) {
        worker.post([&worker, task] {
            const auto state = task.lock();
            if (state && !state->do_slice()) schedule(worker, task);
        });
    }

    std::shared_ptr<State> state_;
    Clock::time_point patient_until_;
};

}  // namespace serpiente
