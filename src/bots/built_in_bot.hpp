#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "play/bot.hpp"

namespace serpiente {

inline constexpr auto built_in_bot_names =
    std::to_array<std::string_view>({"easy", "normal", "hard", "autopilot", "greedy"});

/// One of the game's own players. `kind` is one of those names.
std::shared_ptr<Bot> make_built_in_bot(std::string name, std::string kind);

}  // namespace serpiente
