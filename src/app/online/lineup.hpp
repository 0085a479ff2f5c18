#pragma once

#include <span>
#include <string>
#include <vector>

#include "net/protocol.hpp"

namespace serpiente {

/// What each seat of an online match is called and looks like. No two are alike in name, colour or
/// pattern, and whoever has the earlier seat keeps their choice.
struct Lineup {
    Lineup() = default;
    explicit Lineup(std::span<const net::Entrant> entrants);

    std::vector<std::string> names;
    std::vector<SnakeStyle> looks;
};

/// The looks of a Lineup, from those that its seats chose.
std::vector<SnakeStyle> distinct_looks(std::vector<SnakeStyle> looks);

}  // namespace serpiente
