#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <thread>
#include <variant>
#include <vector>

#include "bots/bot_spec.hpp"
#include "formats/game_choice.hpp"
#include "ipc/listen_address.hpp"

namespace serpiente {

enum class Exit : unsigned char { success = 0, failure = 1, bad_usage = 2 };

/// The command line, read and checked.
struct Arguments {
    Exit (*command)(const Arguments&) = nullptr;
    GameChoice game;
    std::string record;
    std::string record_folder;
    std::vector<std::string> names;  ///< The files or mazes that the command works on.
    bool json = false;
    std::string ghost;
    bool daily = false;
    std::optional<std::string> level;
    bool practice = false;
    bool original = false;  ///< Whether to play the game of the tutorial that has these rules.
    std::string screenshot;
    std::optional<int> step;
    std::string gif;
    std::optional<int> from;  ///< The GIF's first step.
    std::optional<int> to;
    std::optional<std::string> link;  ///< The address that a link is to begin with.
    std::optional<int> games;
    int jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));

    std::vector<BotSpec> bots;
    bool duels = false;
    bool compact = false;
    std::optional<int> timeout_ms;

    std::optional<ListenAddress> listen;
    std::string site;          ///< The folder of the game for browsers.
    std::optional<int> seats;  ///< Of a room.
    bool race = false;

    std::optional<std::string> theme;
    std::optional<std::string> language;
    bool terminal = false;
    bool fullscreen = false;
    bool mute = false;
    bool xray = false;
    std::string theme_to_export = "pixel";
};

/// Gives an exit status instead when it has printed the answer: help, say, or a usage error.
std::variant<Arguments, Exit> parse_arguments(int count, const char* const* words);

}  // namespace serpiente
