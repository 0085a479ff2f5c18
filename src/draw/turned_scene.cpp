#include "draw/turned_scene.hpp"

namespace serpiente {

Scene TurnedScene::of(Scene scene) {
    if (!turn_ || turn_->source().fingerprint() != scene.game->maze().fingerprint())
        turn_.emplace(scene.game->setup().maze);
    scene.game = game_.of(scene.game, scene.corrections, *turn_);
    for (std::size_t i = 0; i < max_ghosts; ++i)
        scene.ghosts[i] = ghosts_[i].of(scene.ghosts[i], scene.corrections, *turn_);
    for (Direction& way : scene.turning) way = QuarterTurn::of(way);
    for (Direction& way : scene.queued_turns) way = QuarterTurn::of(way);
    route_.clear();
    for (const Cell cell : scene.route) route_.push_back(turn_->of(cell));
    scene.route = route_;
    return scene;
}

const Game* TurnedScene::Copy::of(const Game* original, int corrections, const QuarterTurn& turn) {
    if (watcher.update(original, corrections) != GameChange::none) game.reset();
    if (original == nullptr) return nullptr;
    if (!game) game = original->turned(turn);
    return &*game;
}

}  // namespace serpiente
