#include "learn/batch.hpp"

#include <algorithm>
#include <cassert>
#include <string>

#include "core/error.hpp"
#include "learn/prefetch.hpp"

namespace serpiente {
namespace {

void check_actions(std::span<const std::int64_t> actions) {
#pragma GCC unroll 4
    for (const std::int64_t action : actions) {
        if (action < 0 || action >= std::ssize(all_directions)) {
            throw Error(std::to_string(action) +
                        " is not an action; they are 0 (up), 1 (right), 2 (down) and 3 (left)");
        }
    }
}

/// It is safe for any number, since another thread of Python's may change one that has been
/// checked.
Direction direction_of(std::int64_t action) {
    return all_directions[static_cast<std::size_t>(action) % all_directions.size()];
}

}  // namespace

Batch::Batch(const GameHeader& header, std::size_t size, Sight sight, EpisodeLimits limits)
    : observer_(*header.setup.maze, sight), order_(size) {
    if (!sight.details && !needs_details(header.setup)) sparse_observer_.emplace(observer_);
    episodes_.reserve(size);
    while (episodes_.size() < size) episodes_.emplace_back(header, limits);
}

bool Batch::any_has_ended() const { return std::ranges::any_of(episodes_, &Episode::has_ended); }

/// All that it calls in this folder is inlined, but for the rare paths that are marked `noinline`.
[[gnu::flatten]] void Batch::step(std::span<const std::int64_t> actions, const BatchState& state,
                                  const BatchFeedback& feedback) {
    assert(actions.size() == size());
    check_actions(actions);
    // A thousand games do not fit in a core's cache, and waiting for each would take most of the
    // time. So while one steps, the processor fetches later ones: first the objects, and then, once
    // those can say where the snake is, its cells.
    constexpr std::size_t ahead = 8;
    const std::span episodes(episodes_);
    const std::span order = order_.next(actions);
    const std::size_t bytes = observer_.bytes();
    for (std::size_t position = 0; position < order.size(); ++position) {
        if (position + 2 * ahead < order.size())
            prefetch_object(episodes[order[position + 2 * ahead]]);
        if (position + ahead < order.size()) {
            const std::size_t later = order[position + ahead];
            prefetch_cells(episodes[later], direction_of(actions[later]));
        }

        const std::size_t i = order[position];
        Episode& episode = episodes[i];
        Feedback result;
        if (episode.has_ended()) [[unlikely]] {
            episode.start_next();
        } else {
            result = episode.step(direction_of(actions[i]));
        }
        order_.set_heading(
            i, episode.has_ended() ? Direction::none : episode.game().snake(first_snake).heading);
        feedback.rewards[i] = result.reward;
        feedback.terminated[i] = result.terminated;
        feedback.truncated[i] = result.truncated;
        write_state(episode.game(), i, bytes, state);
    }
}

void Batch::observe(const BatchState& state) const {
    for (std::size_t i = 0; i < size(); ++i)
        write_state(episodes_[i].game(), i, observer_.bytes(), state);
}

void Batch::replay(std::size_t index, std::uint64_t seed, std::span<const std::int64_t> actions) {
    check_actions(actions);
    Episode& episode = episodes_.at(index);
    episode.restart(seed);
    for (const std::int64_t action : actions) {
        if (!episode.has_ended()) episode.step(direction_of(action));
    }
}

inline void Batch::write_state(const Game& game, std::size_t index, std::size_t bytes,
                               const BatchState& state) const {
    const Snake& learner = game.snake(first_snake);
    const auto observation = state.observations.subspan(index * bytes, bytes);
    ActionMask mask{};
    if (sparse_observer_) {
        mask = sparse_observer_->observe(game, observation);
    } else {
        observer_.observe({game, first_snake}, observation);
        mask = action_mask(game, learner);
    }
    std::ranges::copy(mask, &state.action_masks[index * mask.size()]);
    state.scores[index] = learner.score;
    state.lengths[index] = learner.length;
}

}  // namespace serpiente
