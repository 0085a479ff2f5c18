#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/recording.hpp"

namespace serpiente {

/// A game's options as Python gives them. It has checked the ranges of the numbers.
struct PythonOptions {
    std::string rules;
    std::string maze;                            ///< A built-in maze's id, or a path.
    std::optional<std::string_view> maze_bytes;  ///< Its file; nothing for the empty field.
    std::optional<std::string> size;
    bool wrap = false;
    std::optional<int> speed;
    std::optional<int> foods;
    std::optional<int> growth;
    int goal = 0;
    std::string twists;
    int step_limit = 0;
    int players = 1;
    int rivals = 0;
    std::string strength;
};

/// The game that the command line would start, with a seed of 0. Throws Error if there is none.
GameHeader plan_from_options(const PythonOptions& options);

}  // namespace serpiente
