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

    /// For the first `max_wait` of the task's life, `poll` waits for a result. Most work is quick,
    /// so the player usually sees no screen without it.
    Task(Worker& worker, std::chrono::milliseconds max_wait, Slice slice)
        : state_(std::make_shared<State>()), wait_until_(Clock::now() + max_wait) {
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
                if (has_answer() || Clock::now() >= wait_until_) break;
            }
        }
        std::unique_lock lock(state_->mutex);
        if (has_threads && Clock::now() < wait_until_) {
            state_->changed.wait_until(lock, wait_until_, has_answer);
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
            Progress latest{.done = true};
            std::exception_ptr thrown;
            try {
                latest = slice();
            } catch (const std::exception&) {
                thrown = std::current_exception();
            }
            if (latest.done) slice = nullptr;

            const std::scoped_lock lock(mutex);
            if (latest.result) progress.result = std::move(latest.result);
            progress.done = latest.done;
            failure = thrown;
            changed.notify_all();
            return latest.done;
        }
    };

    static void schedule(Worker& worker, const std::weak_ptr<State>& task) {
        worker.post([&worker, task] {
            const auto state = task.lock();
            if (state && !state->do_slice()) schedule(worker, task);
        });
    }

    std::shared_ptr<State> state_;
    Clock::time_point wait_until_;
};

/// The `max_wait` of a task whose result a new screen would look empty without.
inline constexpr std::chrono::milliseconds screen_max_wait{150};

/// A task of one slice, whose result is what `work` returns. Once begun, it runs to its end.
template <typename Work, typename Result = std::invoke_result_t<Work>>
Task<Result> start_task(Worker& worker, std::chrono::milliseconds max_wait, Work work) {
    return {worker, max_wait, [work = std::move(work)] {
                return typename Task<Result>::Progress{std::make_shared<Result>(work()), true};
            }};
}

}  // namespace serpiente
