#include <algorithm>

#include "cli/usage.hpp"
#include "formats/text.hpp"
#include "store/maze_library.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

template <typename Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

/// A name from the disk is left out if it would break the lines or upset the terminal.
std::string name_offer(const std::string& name) {
    return printable(name) == name ? name + '\n' : "";
}

/// The values that an option or an operand may take.
std::string value_offers(const ParameterUsage& parameter) {
    std::string offers;
    for (const std::string_view kind : split(parameter.value, '|')) {
        if (kind == "MAZE") {
            const MazeLibrary library = list_mazes(Folders::of_user());
            for (const auto& maze : library.mazes) offers += name_offer(maze.id);
        }
        if (kind == "THEME") {
            for (const auto& theme : list_themes(Folders::of_user())) offers += name_offer(theme);
        }
        if (kind == "MAZE" || kind == "FILE" || kind == "DIR") offers += ":files\n";
        if (kind == lower_case(kind)) offers += std::string(kind) + '\n';
    }
    return offers;
}

}  // namespace

std::string completions(const CommandUsage& program, std::span<const char* const> words) {
    const CommandUsage* command = &program;
    const ParameterUsage* awaiting_value = nullptr;
    for (const std::string_view word : words) {
        if (awaiting_value != nullptr) {
            awaiting_value = nullptr;
        } else if (const auto* option = find_named(command->options, word)) {
            if (!option->value.empty()) awaiting_value = option;
        } else if (const auto* next = find_named(command->commands, word)) {
            if (word != "help") command = next;  // What follows `help` is another command.
        }
    }
    if (awaiting_value != nullptr) return value_offers(*awaiting_value);

    std::string offers;
    for (const auto& next : command->commands) offers += next.name + '\t' + next.summary + '\n';
    for (const auto& option : command->options)
        offers += option.name + '\t' + option.summary + '\n';
    for (const auto& operand : command->operands) offers += value_offers(operand);
    return offers;
}

}  // namespace serpiente
