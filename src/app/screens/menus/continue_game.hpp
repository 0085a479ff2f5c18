#pragma once

#include <functional>
#include <span>

#include "app/screens/screens.hpp"

// What screens do with an unfinished game, given its summary from `Storage::unfinished`.

namespace serpiente {

void continue_game(Context& context, const GameSummary& game);

/// Ends it where it stands, so that it ranks, and then calls `then`.
void end_game(Context& context, const GameSummary& game, const std::function<void()>& then = {});

/// Plays a game that always has the same seed, such as a level. If it is among the `unfinished`,
/// the player first chooses between going on and starting again.
void play_or_offer_continue(Context& context, const PlayRequest& request,
                            std::span<const GameSummary> unfinished);

}  // namespace serpiente
