#pragma once

#include <string>
#include <string_view>

#include "play/bot.hpp"

namespace serpiente {

/// A long name loses its middle, since commands and addresses often differ only at their ends.
std::string short_bot_name(std::string_view name);

/// Tells the player what the bot of this name did wrong.
std::string bot_fault_notice(const std::string& bot, BotFault::Kind kind);

/// Why a bot died, in a few words. It is empty for `Crash::none`.
std::string cause_of_death(Crash crash);

}  // namespace serpiente
