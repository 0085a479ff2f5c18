#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/board.hpp"
#include "core/extra.hpp"
#include "core/food_list.hpp"
#include "core/rules.hpp"
#include "core/snake.hpp"

namespace serpiente {

/// All that decides a game, apart from the commands.
struct Setup {
    Rules rules;
    std::shared_ptr<const Maze> maze;
    std::uint64_t seed = 0;
    int snakes = 1;
};

/// One step's input: a direction, or `none`, for each snake.
using Commands = std::array<Direction, max_snakes>;

enum class Status : std::uint8_t { running, lost, won, over };

/// A game of Snake. It is a value: a copy is a snapshot, and shares only the maze.
class Game {
public:
    /// Throws Error if the maze has too few starts, or no room for the first food.
    explicit Game(Setup setup);

    /// Moves all living snakes at once. Does nothing once the game has ended.
    /// Unless a snake dies, it allocates nothing, and never walks a snake or the list of food.
    void step(const Commands& commands);

    /// The move that `command` would make, judged as if no other snake were moving.
    [[nodiscard]] Move foresee(const Snake& snake, Direction command) const;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] const Maze& maze() const { return board_.maze(); }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool running() const { return status_ == Status::running; }
    [[nodiscard]] std::span<const Snake> snakes() const {
        return std::span(snakes_).first(static_cast<std::size_t>(setup_.snakes));
    }
    [[nodiscard]] const Snake& snake(int index) const {
        return snakes_[static_cast<std::size_t>(index)];
    }

    /// Which snake won a game that is `over`, unless it was drawn.
    [[nodiscard]] std::optional<int> winner() const;

    [[nodiscard]] const FoodList& food() const { return food_; }
    [[nodiscard]] const std::optional<Extra>& extra() const { return extra_; }

    /// The piece of a living snake that lies on this cell.
    [[nodiscard]] Segment segment(Cell cell) const;

    /// A snake's cells from head to tail. This walks the whole body.
    [[nodiscard]] std::vector<Segment> body(const Snake& snake) const;

    /// A hash of the setup and the state, as docs/formats.md defines it.
    [[nodiscard]] std::uint32_t checksum() const;

private:
    std::span<Snake> in_play() { return std::span(snakes_).first(snakes().size()); }
    void place_snake(const Start& start, std::uint8_t owner);
    void crash_head_on();
    void eat(Snake& snake);
    [[nodiscard]] std::optional<Cell> food_over(Cell cell) const;
    void advance(Snake& snake, int index);
    void clear_the_dead();
    [[nodiscard]] bool room_may_have_opened() const;
    void refill();
    void age_extra();
    void retire_extra(Cell cell);
    void draw_extra_wait();

    Setup setup_;
    Board board_;
    std::array<Snake, max_snakes> snakes_;
    FoodList food_;
    std::optional<Extra> extra_;
    Status status_ = Status::running;
    int steps_ = 0;
    int foods_placed_ = 0;
    int extras_gone_ = 0;
    int extra_due_ = 0;     // The step from which the next extra may appear.
    bool hungry_ = true;    // Whether food is short of its count.
    bool crowded_ = false;  // Whether no spot was free for it, and only tails have moved since.
};

}  // namespace serpiente
