#pragma once

#include <optional>
#include <vector>

#include "net/boards.hpp"

namespace serpiente::net {

/// The turns that one person has asked for, each for a step. The host and the person's own
/// prediction take them by the same rule, and so agree unless a turn reaches the host late.
class TurnSchedule {
public:
    struct Entry {
        int step = 0;
        Direction direction = Direction::none;
    };

    void add(Entry turn) { turns_.push_back(turn); }
    [[nodiscard]] const std::vector<Entry>& turns() const { return turns_; }

    /// Uses up the oldest turn, if its step has come or has passed, and gives the command for the
    /// next step. While a twist has the steering, a turn waits. One that was meant for the other
    /// end of a snake, or for a snake that reels, is used up and gives `none`.
    std::optional<Direction> take(const Boards& boards, SnakeId seat) {
        if (turns_.empty() || turns_.front().step > boards.steps() + 1) return std::nullopt;
        const Snake& snake = boards.snake_of(seat);
        const bool turned_round = snake.move.reshaped && snake.condition.standing > 0;
        const bool is_void = turned_round || snake.condition.reeling > 0;
        if (!is_void && boards.game_of(seat).predict_move(snake, Direction::none).forced)
            return std::nullopt;
        const Direction direction = turns_.front().direction;
        drop_oldest();
        return is_void ? Direction::none : direction;
    }

    void drop_oldest() {
        if (!turns_.empty()) turns_.erase(turns_.begin());
    }

private:
    std::vector<Entry> turns_;
};

}  // namespace serpiente::net
