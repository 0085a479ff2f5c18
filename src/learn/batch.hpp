#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "learn/episode.hpp"
#include "learn/sparse_observer.hpp"
#include "learn/step_order.hpp"

namespace serpiente {

/// Where a batch writes how its episodes stand. Each array has an entry for each, in order.
struct BatchState {
    std::span<std::uint8_t> observations;  ///< An entry is `Observer::bytes` long.
    std::span<std::int8_t> action_masks;   ///< An entry is an ActionMask.
    std::span<std::int64_t> scores;
    std::span<std::int64_t> lengths;
};

/// Where it writes the Feedback of a step, in the same way.
struct BatchFeedback {
    std::span<float> rewards;
    std::span<bool> terminated;
    std::span<bool> truncated;
};

/// Many episodes with the same rules and maze, which step together into the caller's arrays.
/// An action is a place in `all_directions`.
class Batch {
public:
    /// They all have the header's seed until they are restarted.
    Batch(const GameHeader& header, std::size_t size, Sight sight, EpisodeLimits limits);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    [[nodiscard]] std::size_t size() const { return episodes_.size(); }
    [[nodiscard]] const Episode& episode(std::size_t index) const { return episodes_.at(index); }
    [[nodiscard]] const Observer& observer() const { return observer_; }
    [[nodiscard]] bool any_has_ended() const;

    /// An episode that has ended ignores its action, and the next one starts instead.
    /// Throws Error, with nothing changed, if any action is out of range.
    void step(std::span<const std::int64_t> actions, const BatchState& state,
              const BatchFeedback& feedback);

    void observe(const BatchState& state) const;

    /// Restarts one episode with this seed, and plays these actions, or as many as it lasts for.
    void replay(std::size_t index, std::uint64_t seed, std::span<const std::int64_t> actions);
    void start_next(std::size_t index) { episodes_.at(index).start_next(); }

private:
    void write_state(const Game& game, std::size_t index, std::size_t bytes,
                     const BatchState& state) const;

    std::vector<Episode> episodes_;
    Observer observer_;
    std::optional<SparseObserver> sparse_observer_;  // If it suits the game and the sight.
    StepOrder order_;
};

}  // namespace serpiente
