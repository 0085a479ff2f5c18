#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// Something that should be heard.
enum class Cue : std::uint8_t {
    menu_move,
    menu_select,
    menu_back,
    count,
    turn,
    eat,
    eat_extra,
    extra_appears,
    extra_expires,
    crash,
    record,
    win,
};

inline constexpr int cue_count = static_cast<int>(Cue::win) + 1;

/// Listens to a game step by step.
class CueFinder {
public:
    /// Only the first `heard` snakes are heard turning, eating and winning.
    explicit CueFinder(int heard = max_snakes) : heard_(heard) {}

    /// The cues of the step that `game` has just taken. Call it after every step.
    std::vector<Cue> after_step(const Game& game);

private:
    int heard_;
    Commands headings_{};
    int extra_doomed_at_ = -1;  // The step on which an extra with one life left must go.
    int heard_dead_ = 0;
};

}  // namespace serpiente
