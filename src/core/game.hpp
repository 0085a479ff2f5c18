#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/game_state.hpp"
#include "core/twists/extras.hpp"

// Sources: Con Clase's update algorithm and XSnake's main loop, for the order of a step.

namespace serpiente {

class QuarterTurn;

/// A game of Snake. It is a value: a copy is a snapshot, and shares only the maze.
class Game {
public:
    /// Throws Error if the maze has too few starts or no room for the first food, or if the
    /// twists cannot be played.
    explicit Game(const Setup& setup);

    /// A game that goes on from a position that has been laid out by hand. It has no extras.
    explicit Game(GameState position) : state_(std::move(position)) { assert(!rules().extras); }

    /// Moves all living snakes at once. Does nothing once the game has ended.
    /// Unless a snake dies or there are twists, it allocates nothing, and never walks a snake or
    /// the list of food.
    void step(const Commands& commands);

    /// A step in which the `held` snakes stand still. It is not one of the rules, and is only for
    /// guessing ahead. Once a snake has been held, only this function may step the game.
    void step_holding(const Commands& commands, const PerSnake<bool>& held);

    /// Becomes the new game of the same setup with this seed. It keeps its memory and clears only
    /// the cells in use, so it is much quicker than making one.
    void restart(std::uint64_t seed);

    /// Goes on from this position with another seed, so that a search cannot foresee the food.
    void reseed(std::uint64_t seed) { state_.setup.seed = seed; }

    /// What happened in the last step.
    [[nodiscard]] const StepEvents& events() const { return state_.events; }

    /// The move that `command` would make, judged as if no other snake were moving.
    [[nodiscard]] Move predict_move(const Snake& snake, Direction command) const;

    [[nodiscard]] const Setup& setup() const { return state_.setup; }
    [[nodiscard]] const Rules& rules() const { return setup().rules; }
    [[nodiscard]] const Board& board() const { return state_.board; }
    [[nodiscard]] const Maze& maze() const { return board().maze(); }
    [[nodiscard]] int steps() const { return state_.steps; }

    /// The game's own clock, which counts steps.
    [[nodiscard]] std::int64_t milliseconds() const {
        return std::int64_t{steps()} * rules().step_ms + state_.clock_shift;
    }

    /// How long the next step takes. Only twists make that differ from the rules' own.
    [[nodiscard]] int step_ms() const;

    [[nodiscard]] bool has(TwistId twist) const { return state_.has(twist); }

    /// For how many more steps a power slows time.
    [[nodiscard]] int steps_slowed() const { return state_.slowed; }

    [[nodiscard]] Status status() const { return state_.status; }
    [[nodiscard]] bool running() const { return status() == Status::running; }
    [[nodiscard]] bool is_solo() const { return setup().snakes == 1; }

    /// The snakes that take commands, and then any mirror image.
    [[nodiscard]] std::span<const Snake> snakes() const { return state_.snakes(); }
    [[nodiscard]] std::span<const Snake> steered_snakes() const { return state_.steered_snakes(); }
    [[nodiscard]] const Snake& snake(SnakeId id) const {
        assert(id < state_.snake_count);
        return state_.all_snakes[id];
    }

    /// Whether the step limit ended the game, which would otherwise have gone on.
    [[nodiscard]] bool ended_at_step_limit() const;

    /// What living snakes are ranked by: the score or, in a race, the foods eaten.
    [[nodiscard]] std::int64_t result_of(const Snake& snake) const {
        return rules().race ? snake.foods_eaten : snake.score;
    }

    /// Which snake won a game that is `over`, unless it was drawn.
    [[nodiscard]] std::optional<SnakeId> winner() const;

    [[nodiscard]] ItemList::Range food() const { return board().items(ItemKind::food); }
    [[nodiscard]] std::optional<Item> extra() const;

    /// The steps until the next extra is due; nothing while one is out, or if the rules have none.
    [[nodiscard]] std::optional<int> extra_countdown() const;

    /// Whether a head loses health in this cell. That is all the floor outside `safe_area`.
    [[nodiscard]] bool is_hazard(Cell cell) const { return state_.is_hazard(cell); }
    [[nodiscard]] Region safe_area() const { return state_.safe_area; }

    /// The piece of a living snake that lies on this cell.
    [[nodiscard]] Segment segment(Cell cell) const { return state_.segment(cell); }

    /// A snake's cells from head to tail. This walks the whole body.
    [[nodiscard]] std::vector<Segment> body(const Snake& snake) const { return state_.body(snake); }

    /// A hash of the setup and the state, as docs/formats.md defines it.
    [[nodiscard]] std::uint32_t checksum() const;

    /// A copy that is turned a quarter, for showing. `turn` must be of this game's maze.
    [[nodiscard]] Game turned(const QuarterTurn& turn) const;

private:
    void start();
    void step_with_twists(const Commands& commands);

    // The phases of a step. A call to either of the two that always run would slow it by a tenth.
    [[gnu::always_inline]] inline void judge_moves(const Commands& commands);
    void judge_head_on_crashes();
    [[gnu::always_inline]] inline int eat_and_move();
    void eat(Snake& snake);
    bool remove_crashed_snakes();
    [[nodiscard]] Status status_after_step() const;

    [[nodiscard]] bool has_too_few_snakes() const;
    [[nodiscard]] bool is_full_or_at_goal() const;

    Extras extras_;
    GameState state_;
};

}  // namespace serpiente
