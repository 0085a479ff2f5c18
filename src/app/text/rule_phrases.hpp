#pragma once

#include <string>
#include <string_view>

#include "core/rules.hpp"

// The rule sets, in the player's language.

namespace serpiente {

std::string rules_title(std::string_view rule_set);
std::string rules_note(std::string_view rule_set);

/// How Battlesnake's rules differ from the usual ones, in a sentence or two; empty for any others.
std::string battlesnake_note(const Rules& rules, bool several_snakes);

}  // namespace serpiente
