#include "app/cue.hpp"

#include <utility>

namespace serpiente {

std::vector<Cue> CueFinder::after_step(const Game& game) {
    std::vector<Cue> cues;
    int dead = 0;
    for (std::size_t i = 0; const Snake& snake : game.snakes()) {
        const bool heard = std::cmp_less(i, heard_);
        const Direction before = std::exchange(headings_.at(i++), snake.heading);
        const bool turned = before != Direction::none && before != snake.heading;
        if (!snake.alive()) {
            ++dead;
            continue;
        }
        if (snake.move.met == Content::extra) extra_doomed_at_ = -1;
        if (!heard) continue;

        if (snake.move.met == Content::food) {
            cues.push_back(Cue::eat);
        } else if (snake.move.met == Content::extra) {
            cues.push_back(Cue::eat_extra);
        } else if (turned) {
            cues.push_back(Cue::turn);
        }
    }
    if (dead > heard_dead_ || game.status() == Status::lost) cues.push_back(Cue::crash);
    heard_dead_ = dead;

    const auto& extra = game.extra();
    if (extra && extra->life == Extra::full_life) cues.push_back(Cue::extra_appears);
    if (!extra && extra_doomed_at_ == game.steps()) cues.push_back(Cue::extra_expires);
    if (extra && extra->life == 1) extra_doomed_at_ = game.steps() + 1;

    if (game.status() == Status::won || game.winner().value_or(heard_) < heard_)
        cues.push_back(Cue::win);
    return cues;
}

}  // namespace serpiente
