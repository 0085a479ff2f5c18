#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/game.hpp"
#include "formats/snake_style.hpp"
#include "play/landscape.hpp"
#include "play/time.hpp"
#include "play/turn_queue.hpp"

namespace serpiente {

/// The times that the panel of a sprint shows, in milliseconds.
struct SprintClock {
    std::int64_t time = 0;
    std::optional<std::int64_t> behind;  ///< The game to beat, if there is one; negative if ahead.
};

/// A game as it should look at one moment.
struct Scene {
    const Game* game = nullptr;
    const Game* ghost = nullptr;  ///< An earlier game of the same seed, to be shown see-through.
    std::int64_t lead = 0;        ///< Over the ghost: in points, or in steps if there is a goal.
    float progress = 1;   ///< How far, from 0 to 1, the snakes have glided into the last step.
    float squash = 0;     ///< How much of its grace a doomed snake has used, from 0 to 1.
    Commands turning{};   ///< The turn that each snake is about to make.
    bool moving = false;  ///< Whether time is passing in the game.
    std::optional<std::int64_t> best;  ///< The score to beat.
    bool beats_best = false;
    int total_steps = 0;                 ///< The length of the recording being watched.
    std::span<const std::string> names;  ///< Of the snakes, if there are several.
    std::span<const int> wins;    ///< The earlier rounds of a match that each has won, if any.
    std::span<const Cell> route;  ///< Where the first snake means to go from its head.
    bool xray = false;            ///< Whether to lay the game's workings over it.
    /// The turns that the first snake has waiting, and then `none`.
    std::array<Direction, TurnQueue::capacity> queued_turns{};
    Landscape landscape = Landscape::garden;
    SnakeStyle style;                   ///< Of the first snake, and of the food.
    bool as_published = false;          ///< Whether it is an original, to which nothing is added.
    std::optional<SprintClock> sprint;  ///< Only a sprint has one.
    int people = max_snakes;  ///< How many snakes, from the first, are people's; all, if none is.
};

}  // namespace serpiente
