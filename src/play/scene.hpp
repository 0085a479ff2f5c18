#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/game.hpp"
#include "core/snake_set.hpp"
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

inline constexpr int max_ghosts = max_snakes - 1;

/// A game as it should look at one moment.
struct Scene {
    const Game* game = nullptr;
    /// Other games of the same seed, to be shown see-through. A place with no ghost is null.
    std::array<const Game*, max_ghosts> ghosts{};
    std::int64_t lead = 0;  ///< Over the first ghost: in points, or in steps if there is a goal.
    float progress = 1;     ///< How far, from 0 to 1, the snakes have glided into the last step.
    float squash = 0;       ///< How much of its grace a doomed snake has used, from 0 to 1.
    Commands turning{};     ///< The turn that each snake is about to make.
    bool moving = false;    ///< Whether time is passing in the game.
    std::optional<std::int64_t> best;  ///< The score to beat.
    bool beats_best = false;
    int total_steps = 0;                 ///< The length of the recording being watched.
    std::span<const std::string> names;  ///< Of the snakes, unless a person plays alone.
    PerSnake<bool> bots{};               ///< Which snakes are bots'.
    /// What each snake's bot has said. One that may speak later has an empty note, to keep its
    /// room.
    PerSnake<std::optional<std::string_view>> notes{};
    std::span<const int> wins;    ///< The earlier rounds of a match that each has won, if any.
    std::span<const Cell> route;  ///< Where the first snake means to go from its head.
    bool xray = false;            ///< Whether to lay the game's workings over it.
    /// The turns that the first snake has waiting, and then `none`.
    std::array<Direction, TurnQueue::capacity> queued_turns{};
    Landscape landscape = Landscape::garden;
    SnakeStyle style;                   ///< Of the first snake, and of the food.
    bool as_published = false;          ///< Whether it is an original, to which nothing is added.
    std::optional<SprintClock> sprint;  ///< Only a sprint has one.
    SnakeSet own = all_snakes;  ///< The snakes of the people at this machine; all, if none is.
    /// Unless this is empty, the colour and pattern of each snake, in place of those of `style`.
    /// No two have either in common. Ghosts have those after the first.
    std::span<const SnakeStyle> looks;
    /// It changes whenever the last few steps of the game or of a ghost have been played anew.
    int corrections = 0;
    bool keeps_name_tags = false;  ///< Whether to show them though the game is under way.

    /// Whether each player has a game of their own. The first name is then that of the game, and
    /// the others are the ghosts'.
    [[nodiscard]] bool is_race() const { return names.size() > 1 && game->is_solo(); }

    /// A ghost, or null if there is none to draw. In a race, one that has crashed is left out.
    [[nodiscard]] const Game* shown_ghost(std::size_t number) const {
        const Game* ghost = ghosts[number];
        return ghost != nullptr && is_race() && ghost->status() == Status::lost ? nullptr : ghost;
    }

    /// The snake whose look a ghost has. It is the first if the ghost has no look of its own.
    [[nodiscard]] SnakeId look_of_ghost(std::size_t number) const {
        return number + 1 < looks.size() ? snake_id(number + 1) : first_snake;
    }

    /// The first of the game's snakes that is in `own`, or else its very first.
    [[nodiscard]] const Snake& own_snake() const {
        for (const Snake& snake : game->steered_snakes()) {
            if (own[snake.id]) return snake;
        }
        return game->snake(first_snake);
    }

    [[nodiscard]] bool has_bots() const { return bots != PerSnake<bool>{}; }

    [[nodiscard]] int note_count() const {
        return static_cast<int>(
            std::ranges::count_if(notes, [](const auto& note) { return note.has_value(); }));
    }

    /// The way that a snake faces. A coiled one has no neck, so it turns as soon as it is asked to.
    [[nodiscard]] Direction facing(const Snake& snake) const {
        const Direction turn = turning[snake.id];
        return snake.is_coiled() && turn != Direction::none ? turn : snake.heading;
    }

    /// Whether a snake's name may be written beside its head. A bot's may be long, so it is not.
    [[nodiscard]] bool has_name_tag(const Snake& snake) const {
        return snake.alive() && snake.id < names.size() && !bots[snake.id];
    }
};

}  // namespace serpiente
