#pragma once

#include <atomic>
#include <memory>

#include "store/scores.hpp"
#include "store/worker.hpp"

namespace serpiente {

/// Reads the scores in the background, so that no number of stored games delays a screen.
class ScoreKeeper {
public:
    /// `writer` is what writes the games; each reading waits for it first.
    ScoreKeeper(Folders folders, Worker& writer) : folders_(std::move(folders)), writer_(&writer) {}
    ScoreKeeper(const ScoreKeeper&) = delete;
    ScoreKeeper& operator=(const ScoreKeeper&) = delete;
    ~ScoreKeeper() { stop_ = true; }

    /// Starts a new reading. Until it is done, there are no scores.
    void refresh();

    /// The result of the latest reading, or null if it is not done after this long.
    std::shared_ptr<const Scores> get(std::chrono::milliseconds patience = {});

private:
    Folders folders_;
    Worker* writer_;
    std::atomic<bool> stop_ = false;
    std::shared_ptr<const Scores> scores_;  // The reader's alone while it has jobs.
    Worker reader_;                         // Last, so that it stops first.
};

}  // namespace serpiente
