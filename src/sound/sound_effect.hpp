#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// The game's sounds.
enum class SoundEffect : std::uint8_t {
    menu_move,
    menu_select,
    menu_back,
    countdown,
    turn,
    eat,
    eat_extra,
    extra_appears,
    extra_expires,
    crash,
    new_best,
    win,
};

inline constexpr int sound_effect_count = static_cast<int>(SoundEffect::win) + 1;

/// The sounds of the step that a game has just taken. Only the first `heard` snakes are heard
/// turning, eating and winning.
std::vector<SoundEffect> sounds_of_step(const Game& game, int heard = max_snakes);

}  // namespace serpiente
