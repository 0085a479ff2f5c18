#include "draw/board_view.hpp"

namespace serpiente {

void BoardView::paint_hud(Canvas canvas, Rect panel, std::span<const Rect> places,
                          std::span<const HudField> fields) {
    if (!panel.touches(canvas.clip())) return;
    paint_panel(canvas.within(panel), panel);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].touches(canvas.clip()))
            paint_hud_field(canvas.within(places[i]), places[i], fields[i]);
    }
}

GameChange GameWatcher::update(const Game* game) {
    const GameWatcher before = *this;
    *this = {};
    if (game == nullptr) return before.setup_ == 0 ? GameChange::none : GameChange::replaced;

    // A checksum would walk the snakes; their ends and scores tell positions apart well enough.
    Hash position;
    for (const Snake& snake : game->snakes()) position.add_all(snake.head, snake.tail, snake.score);
    setup_ = Hash().add_all(game->setup().score_table_id(), game->setup().seed).value();
    position_ = position.value();
    steps_ = game->steps();

    if (setup_ != before.setup_) return GameChange::replaced;
    advanced_ = steps_ > before.steps_;
    if (steps_ == before.steps_ + 1) return GameChange::stepped;
    return steps_ == before.steps_ && position_ == before.position_ ? GameChange::none
                                                                    : GameChange::replaced;
}

}  // namespace serpiente
