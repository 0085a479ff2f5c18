#include "formats/game_choice.hpp"

#include <algorithm>

#include "core/maze.hpp"
#include "core/rules.hpp"
#include "formats/text.hpp"

namespace serpiente {

std::string rule_set_names(char separator) {
    std::string names;
    for (const RuleSet* set : rule_sets) {
        if (!names.empty()) names += separator;
        names += set->name;
    }
    return names;
}

std::optional<Point> parse_field_size(std::string_view text, bool wraps) {
    const auto separator = text.find_first_of("xX");
    if (separator == std::string_view::npos) return std::nullopt;
    const int width = parse_number<int>(trim(text.substr(0, separator))).value_or(0);
    const int height = parse_number<int>(trim(text.substr(separator + 1))).value_or(0);
    const int longest = Maze::max_side - (wraps ? 0 : 2);
    if (std::min(width, height) < Maze::min_side || std::max(width, height) > longest) {
        return std::nullopt;
    }
    return Point{width, height};
}

std::optional<int> parse_goal(std::string_view text) {
    if (lower_case(text) == "all") return goal_of_all;
    const auto goal = parse_number<int>(text);
    return goal > 0 ? goal : std::nullopt;
}

std::string format_goal(int goal) { return goal == goal_of_all ? "all" : std::to_string(goal); }

}  // namespace serpiente
