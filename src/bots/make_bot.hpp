#pragma once

#include <chrono>
#include <memory>

#include "bots/bot_spec.hpp"
#include "play/bot.hpp"

namespace serpiente {

/// What is the same for all the bots of a game.
struct BotOptions {
    static constexpr std::chrono::milliseconds usual_timeout{500};

    std::chrono::milliseconds timeout = usual_timeout;  ///< For each answer.
    bool compact = false;                               ///< Whether commands get the compact lines.
};

/// Starts a command, or greets a server. Throws Error if the command or the host does not exist.
std::shared_ptr<Bot> make_bot(const BotSpec& spec, BotOptions options);

}  // namespace serpiente
