#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/direction.hpp"

namespace serpiente {

/// The order in which a batch steps its episodes. It changes no result, only how long they take.
///
/// Those that are about to do the same thing go together, so that the processor guesses right
/// whether a snake turns. And each step starts from the end at which the last one finished, since
/// those games are still in the cache.
class StepOrder {
public:
    explicit StepOrder(std::size_t episodes) : headings_(episodes), order_(episodes) {}

    /// Notes which way an episode's snake is going, or `none` if the episode has ended.
    void set_heading(std::size_t episode, Direction heading) { headings_[episode] = heading; }

    /// The number of each episode once. An action is a place in `all_directions`.
    std::span<const std::uint32_t> next(std::span<const std::int64_t> actions);

private:
    std::vector<Direction> headings_;
    std::vector<std::uint32_t> order_;
    bool goes_backwards_ = false;
};

}  // namespace serpiente
