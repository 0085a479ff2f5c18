#pragma once

#include <functional>
#include <span>

#include "app/screens/screens.hpp"

// What screens do with an unfinished game, given its summary from `Context::unfinished`.

namespace serpiente {

void continue_game(Context& context, const Summary& game);

/// Ends it where it stands, so that it ranks, and then calls `then`.
void end_game(Context& context, const Summary& game, const std::function<void()>& then = {});

/// Plays a match that always has the same seed, such as a level. If one of `unfinished` is a game
/// of it, the player first chooses between going on and starting again.
void play_or_offer_continue(Context& context, const Match& match,
                            std::span<const Summary> unfinished);

}  // namespace serpiente
