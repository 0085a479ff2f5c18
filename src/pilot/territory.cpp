#include "pilot/territory.hpp"

#include "pilot/appetite.hpp"

namespace serpiente {

int Claim::peril(const Snake& snake) const {
    const int need = 2 * snake.length;
    return has_escape || cells >= need ? 0 : 100 - 100 * cells / need;
}

Claims Territory::divide(const Future& present, const Commands& commands, std::size_t limit) {
    const View& view = present.view();
    const Board& board = view.board();
    places_.resize(view.maze().cell_count());
    fronts_.clear();
    for (std::uint8_t owner = 0; const Snake& snake : view.snakes()) {
        for (const Direction direction : all_directions) {
            const bool is_allowed =
                commands[owner] == Direction::none || commands[owner] == direction;
            if (!snake.alive() || !is_allowed) continue;
            spread(present, {{snake.heading, snake.head}, 0, owner}, direction);
        }
        ++owner;
    }

    Claims claims;
    for (std::size_t i = 0; i < fronts_.size(); ++i) {
        const Front front = fronts_[i];
        if (front.owner == nobody) continue;
        Claim& claim = claims[front.owner];
        ++claim.cells;

        const Cell cell = front.stride.cell;
        if (board.content(cell) == Content::snake) {
            claim.has_escape |= board.track(cell).owner == front.owner;
        } else if (board.content(cell) != Content::empty) {
            const int value = worth(view, cell, front.steps);
            if (value * claim.meal_steps > claim.meal_worth * front.steps) {
                claim.meal_worth = value;
                claim.meal_steps = front.steps;
            }
        }

        if (fronts_.size() >= limit) {
            claim.has_escape = true;
            continue;
        }
        for (const Direction direction : all_directions) spread(present, front, direction);
    }
    return claims;
}

void Territory::spread(const Future& present, Front from, Direction direction) {
    if (direction == !from.stride.direction) return;
    const Cell cell = present.view().maze().next(from.stride.cell, direction);
    const int steps = from.steps + 1;

    std::uint32_t& place = places_[cell];
    if (place < fronts_.size() && fronts_[place].stride.cell == cell) {
        Front& earlier = fronts_[place];
        if (earlier.steps == steps && earlier.owner != from.owner) earlier.owner = nobody;
    } else if (present.wait(cell) <= steps) {
        place = static_cast<std::uint32_t>(fronts_.size());
        fronts_.push_back({{direction, cell}, steps, from.owner});
    }
}

}  // namespace serpiente
