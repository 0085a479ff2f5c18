#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ipc/web_address.hpp"

namespace serpiente {

/// A BOT of the command line, read and checked.
struct BotSpec {
    enum class Kind : std::uint8_t { built_in, server, command };

    static constexpr std::size_t max_name_characters = 32;

    Kind kind = Kind::built_in;
    std::string name;
    std::string text;                ///< As it was given, less any `NAME=`.
    WebAddress address;              ///< Of a server.
    std::vector<std::string> words;  ///< Of a command.
};

/// Reads `[NAME=]BOT`. Throws Error if that is empty, a bad address, or a command with an open
/// quote.
BotSpec parse_bot_spec(std::string_view argument);

/// Reads each, and gives them different names, such as `hard` and `hard-2`.
std::vector<BotSpec> parse_bot_specs(std::span<const std::string> arguments);

}  // namespace serpiente
