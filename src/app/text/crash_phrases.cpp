#include "app/text/crash_phrases.hpp"

#include "app/text/translation.hpp"

namespace serpiente {
namespace {

std::string obstacle_reason(ItemKind kind) {
    if (kind == ItemKind::statue) return tr("You ran into a statue.");
    if (kind == ItemKind::lock) return tr("That apple was still locked up.");
    if (kind == ItemKind::mine) return tr("You ran into a mine.");
    if (kind == ItemKind::rotten) return tr("That apple was rotten.");
    return tr("You ran into a stone.");
}

}  // namespace

std::string crash_reason(const Game& game) {
    const Move& move = game.snake(first_snake).move;
    switch (move.crash) {
        case Crash::self:
            return tr("You ran into yourself.");
        case Crash::other_snake:
            return tr("You ran into your mirror image.");
        case Crash::head_on:
            return tr("Your two heads met.");
        case Crash::twin:
            return tr("Your mirror image crashed.");
        case Crash::obstacle:
            return obstacle_reason(game.board().item_at(move.target).kind);
        case Crash::shield:
            return tr("You ran into a shield.");
        case Crash::blast:
            return tr("The blast of a mine caught you.");
        case Crash::starved:
            return tr("You starved.");
        case Crash::hazard:
            return tr("The hazard took the last of your health.");
        case Crash::none:
        case Crash::wall:
            break;
    }
    if (game.maze().tile(move.target).is_portal()) return tr("That portal led into another.");
    return tr("You ran into a wall.");
}

}  // namespace serpiente
