#pragma once

#include <fmt/format.h>

#include <chrono>

#include "play/bot.hpp"

namespace serpiente {

/// The fault of a command or a server that has missed its timeout.
inline BotFault late_fault(std::chrono::milliseconds timeout) {
    return {BotFault::Kind::late,
            fmt::format("did not answer within {} ms; --timeout sets that", timeout.count())};
}

}  // namespace serpiente
