#pragma once

#include <string>

#include "core/twists/common/refusals.hpp"

// Words about twists, in the player's language.

namespace serpiente {

/// The most twists that a title names, or that a card explains.
inline constexpr int few_twists = 3;

std::string twist_title(TwistId twist);

/// Its rule, in one sentence.
std::string twist_note(TwistId twist);

/// Its title and then its rule.
std::string twist_line(TwistId twist);

/// `Walls, Poison`, or `5 twists` if there are more than a few. It is empty for none.
std::string twists_title(TwistSet twists);

/// The title of each, however many there are.
std::string twists_in_full(TwistSet twists);

/// `title`, and then those of the twists, if there are any.
std::string with_twists_title(const std::string& title, TwistSet twists);

/// Why a twist cannot be played, as a sentence that names it.
std::string refusal_note(const Refusal& refusal);

}  // namespace serpiente
