#include "learn/episode.hpp"

#include <cassert>

namespace serpiente {

Episode::Episode(const GameHeader& header, EpisodeLimits limits)
    : limits_(limits), recorded_(header.setup), strengths_(header.rivals) {
    assert(header.people() == 1);
    seat_rivals();
}

Feedback Episode::step(Direction action) {
    assert(!has_ended_);
    Commands commands{action};
    if (!game().is_solo()) add_rivals_commands(commands);

    const Snake& learner = game().snake(first_snake);
    const std::int64_t old_score = learner.score;
    recorded_.step(commands);

    Feedback feedback = learner.alive() && game().running() ? Feedback{} : ending();
    const int steps = game().steps();
    if (learner.score != old_score) {
        feedback.reward += static_cast<float>(learner.score - old_score) /
                           static_cast<float>(game().rules().points);
        last_meal_ = steps;
    }
    const bool is_idle =
        limits_.steps_without_food != 0 && steps - last_meal_ == limits_.steps_without_food;
    if (is_idle && !feedback.terminated) feedback.truncated = true;
    if (steps == limits_.steps) feedback.truncated = true;  // As Gymnasium's TimeLimit does.
    has_ended_ = feedback.terminated || feedback.truncated;
    return feedback;
}

[[gnu::noinline]] void Episode::add_rivals_commands(Commands& commands) {
    for (int number = 1; const auto& rival : rivals_) {
        const SnakeId snake = snake_id(number++);
        if (game().snake(snake).alive()) commands[snake] = rival->steer({game(), snake});
    }
}

[[gnu::noinline]] void Episode::restart(std::uint64_t seed) {
    recorded_.restart(seed);
    if (!game().is_solo()) seat_rivals();
    last_meal_ = 0;
    has_ended_ = false;
}

/// Each has its snake's number as its seed, as in Seats.
void Episode::seat_rivals() {
    rivals_.clear();
    for (const Strength strength : strengths_)
        rivals_.push_back(make_rival(strength, rivals_.size() + 1));
}

/// For the step on which the learner died or the game ended.
[[gnu::noinline]] Feedback Episode::ending() const {
    if (!game().snake(first_snake).alive()) return {.reward = -1, .terminated = true};
    if (game().status() == Status::won) return {.reward = 1, .terminated = true};
    if (game().ended_at_step_limit()) return {.truncated = true};
    const auto winner = game().winner();
    if (!winner) return {.terminated = true};
    return {.reward = winner == first_snake ? 1.0F : -1.0F, .terminated = true};
}

}  // namespace serpiente
