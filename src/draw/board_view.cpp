#include "draw/board_view.hpp"

#include "formats/summary.hpp"

namespace serpiente {

GameWatcher::Change GameWatcher::look(const Game* game) {
    const GameWatcher before = *this;
    *this = {};
    if (game == nullptr) return before.setup_ == 0 ? Change::none : Change::replaced;

    // A checksum would walk the snakes; their ends and scores tell positions apart well enough.
    Hash position;
    for (const Snake& snake : game->snakes()) position.add_all(snake.head, snake.tail, snake.score);
    setup_ = Hash().add_all(kind_of(game->setup()), game->setup().seed).value();
    position_ = position.value();
    steps_ = game->steps();

    if (setup_ != before.setup_) return Change::replaced;
    advanced_ = steps_ > before.steps_;
    if (steps_ == before.steps_ + 1) return Change::stepped;
    return steps_ == before.steps_ && position_ == before.position_ ? Change::none
                                                                    : Change::replaced;
}

}  // namespace serpiente
