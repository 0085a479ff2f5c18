#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "core/snake_set.hpp"
#include "sound/music.hpp"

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
    achievement,
    portal,
    take_key,
    push_crate,
    break_crate,
    blast,
    crumble,
    low_health,
    hazard,
    starve,
    first_twist,  ///< From here on there is one for each twist, in the order of TwistId.
};

inline constexpr int sound_effect_count =
    static_cast<int>(SoundEffect::first_twist) + static_cast<int>(all_twists.size());

/// The sound of a twist doing what it is known for.
constexpr SoundEffect sound_of(TwistId twist) {
    return static_cast<SoundEffect>(static_cast<int>(SoundEffect::first_twist) +
                                    static_cast<int>(twist));
}

/// An effect, and how it is to be played.
struct Sound {
    SoundEffect effect = SoundEffect::menu_move;
    float pan = 0;               ///< From -1 on the left to 1 on the right.
    TuneId tune = TuneId::menu;  ///< It is played in this tune's key.
    int run = 0;                 ///< How many apples came before this one, in a quick run.

    friend bool operator==(const Sound& sound, SoundEffect kind) { return sound.effect == kind; }
};

/// The sounds of the step that a game has just taken, each at most once, and panned to where on the
/// board it happened. Only the snakes in `heard` are heard turning, eating, losing health and
/// winning, and so are the twists that act on them.
std::vector<Sound> sounds_of_step(const Game& game, SnakeSet heard = all_snakes);

}  // namespace serpiente
