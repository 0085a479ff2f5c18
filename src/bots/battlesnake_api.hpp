#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "play/bot.hpp"

// The JSON of Battlesnake's API, version 1. Its (0, 0) is the bottom left cell of the floor.

namespace serpiente::battlesnake_api {

/// How a server would like its snake to look. Other servers are told, but nothing draws it.
struct Customizations {
    std::string color = "#888888";
    std::string head = "default";
    std::string tail = "default";
};

/// What a state says of one snake that the game itself does not know.
struct Player {
    std::string name;
    Customizations customizations;
    std::chrono::milliseconds latency{};
    std::string shout;
};

/// What it says of the game.
struct Match {
    std::string id;
    std::chrono::milliseconds timeout{};
    PerSnake<Player> players;
};

/// The body of `/start`, `/move` and `/end`, for the server that steers `you`.
std::string state(const Game& game, const Match& match, SnakeId you);

/// Reads the answer to `/`. Whatever it lacks keeps its default.
Customizations parse_customizations(std::string_view json);

/// Reads the answer to `/move`, whose shout becomes the note. One that has no move has a fault.
BotAnswer parse_move(std::string_view json);

}  // namespace serpiente::battlesnake_api
