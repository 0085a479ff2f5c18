#include "cli/usage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "bots/built_in_bot.hpp"
#include "core/twist_set.hpp"
#include "formats/text.hpp"
#include "store/campaign.hpp"
#include "store/maze_library.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

/// A command's options, such as --speed, without those that are hidden by an empty group name.
std::vector<const CLI::Option*> options_of(const CLI::App& command) {
    return command.get_options([](const CLI::Option* option) {
        return option->nonpositional() && !option->get_group().empty();
    });
}

/// A command's arguments that have no dashes, such as a file's name.
std::vector<const CLI::Option*> positionals_of(const CLI::App& command) {
    return command.get_options([](const CLI::Option* option) { return !option->nonpositional(); });
}

/// What is typed as the value: a kind, such as `FILE`, or choices, such as `en|es`. A flag has
/// none.
std::string value_name(const CLI::Option& option) {
    if (!option.nonpositional()) return option.get_name(/*positional=*/true);
    return option.get_items_expected_max() > 0 ? option.get_type_name() : "";
}

/// Such as `--speed N`, `-h,--help` or `FILE...`.
std::string label_of(const CLI::Option& option) {
    const std::string value = value_name(option);
    if (!option.nonpositional()) return option.get_expected_max() > 1 ? value + "..." : value;
    return option.get_name(/*positional=*/false, /*all_options=*/true) +
           (value.empty() ? "" : ' ' + value);
}

std::string label_of(const CLI::App& command) { return command.get_name(); }

/// Such as `serpiente maze show [OPTIONS] MAZE`.
std::string synopsis(const CLI::App& command) {
    std::string text = full_name(command) + " [OPTIONS]";
    const auto add = [&](const std::string& word, bool required) {
        text += required ? ' ' + word : " [" + word + ']';
    };
    for (const auto* positional : positionals_of(command))
        add(label_of(*positional), positional->get_required());
    if (!command.get_subcommands({}).empty())
        add("COMMAND", command.get_require_subcommand_min() > 0);
    return text;
}

/// Options or commands under a heading, or nothing if there are none.
std::string help_list(std::string_view heading, const auto& items) {
    std::string text = items.empty() ? "" : fmt::format("\n{}:\n", heading);
    constexpr std::size_t width = 28;
    for (const auto* item : items) {
        const std::string label = label_of(*item);
        const bool fits = label.size() <= width;
        if (!fits) text += fmt::format("  {}\n", label);
        text += fmt::format("  {:<{}}  {}\n", fits ? label : "", width, item->get_description());
    }
    return text;
}

/// The twists' names, for a command that takes them.
std::string twists_help(const CLI::App& command) {
    if (command.get_option_no_throw("--twists") == nullptr) return "";
    const std::span names(twist_names);
    return fmt::format("\nTwists:\n  {},\n  {}\n", fmt::join(names.first(names.size() / 2), ", "),
                       fmt::join(names.subspan(names.size() / 2), ", "));
}

/// Text that roff prints as it is, even at the start of a line.
std::string roff_escaped(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) {
        if (c == '\\' || c == '-') escaped += '\\';
        escaped += c == '\\' ? 'e' : c;
    }
    return escaped;
}

std::string manual_entry(const CLI::Option& option) {
    const std::string label = label_of(option);
    const std::size_t value_start = label.rfind(value_name(option));
    return fmt::format(".TP\n\\fB{}\\fI{}\\fR\n{}.\n", roff_escaped(label.substr(0, value_start)),
                       roff_escaped(label.substr(value_start)),
                       roff_escaped(option.get_description()));
}

/// A subsection for each command under this one. --help is described once, for the program.
std::string manual_commands(const CLI::App& parent) {
    std::string text;
    for (const CLI::App* command : parent.get_subcommands({})) {
        text += fmt::format(".SS \"{}\"\n{}.\n", roff_escaped(synopsis(*command)),
                            roff_escaped(command->get_description()));
        for (const auto* positional : positionals_of(*command)) text += manual_entry(*positional);
        for (const auto* option : options_of(*command)) {
            if (option != command->get_help_ptr()) text += manual_entry(*option);
        }
        text += manual_commands(*command);
    }
    return text;
}

/// The values that an option or a positional argument may take, one to a line.
std::string value_completions(const CLI::Option& option) {
    std::string lines;
    const auto add = [&](const std::string& word) {
        if (printable(word) == word) lines += word + '\n';  // A file's name may hold anything.
    };
    const std::string kinds = value_name(option);
    for (const std::string_view kind : split(kinds, '|')) {
        if (kind == "MAZE") {
            const MazeLibrary library = list_mazes(Folders::of_user());
            for (const auto& maze : library.mazes) add(maze.id);
        }
        if (kind == "LEVEL") {
            for (const Level& level : campaign()) add(level.maze.id);
        }
        if (kind == "BOT") lines += fmt::format("{}\n", fmt::join(built_in_bot_names, "\n"));
        if (kind == "TWISTS") lines += fmt::format("{}\n", fmt::join(twist_names, "\n"));
        if (kind == "THEME") std::ranges::for_each(list_themes(Folders::of_user()), add);
        if (kind == "MAZE" || kind == "FILE" || kind == "DIR" || kind == "BOT") add(":files");
        if (kind == lower_case(kind)) add(std::string(kind));
    }
    return lines;
}

/// The option or command with this name, or null.
template <typename Item>
const Item* find_named(const std::vector<const Item*>& items, std::string_view name) {
    const auto found =
        std::ranges::find_if(items, [&](const Item* item) { return item->get_name() == name; });
    return found == items.end() ? nullptr : *found;
}

}  // namespace

std::string full_name(const CLI::App& command) {
    const CLI::App* parent = command.get_parent();
    return parent == nullptr ? command.get_name() : full_name(*parent) + ' ' + command.get_name();
}

std::string help_text(const CLI::App& command) {
    const std::string footer = command.get_footer();
    return fmt::format("{}\nUsage: {}\n", command.get_description(), synopsis(command)) +
           help_list("Positionals", positionals_of(command)) +
           help_list("Options", options_of(command)) + twists_help(command) +
           help_list("Commands", command.get_subcommands({})) +
           (footer.empty() ? "" : '\n' + footer + '\n');
}

std::string manual_sections(const CLI::App& program) {
    std::string text = ".SH OPTIONS\n";
    for (const auto* option : options_of(program)) text += manual_entry(*option);
    return text + ".SH COMMANDS\n" + manual_commands(program);
}

std::string completions(const CLI::App& program, std::span<const char* const> words) {
    const CLI::App* command = &program;
    const CLI::Option* awaiting_value = nullptr;
    for (const std::string_view word : words) {
        if (awaiting_value != nullptr) {
            awaiting_value = nullptr;
        } else if (const auto* option = find_named(options_of(*command), word)) {
            if (!value_name(*option).empty()) awaiting_value = option;
        } else if (const auto* next = find_named(command->get_subcommands({}), word)) {
            if (word != "help") command = next;  // What follows `help` is another command.
        }
    }
    if (awaiting_value != nullptr) return value_completions(*awaiting_value);

    std::string lines;
    for (const auto* next : command->get_subcommands({}))
        lines += next->get_name() + '\t' + next->get_description() + '\n';
    for (const auto* option : options_of(*command))
        lines += option->get_name() + '\t' + option->get_description() + '\n';
    for (const auto* positional : positionals_of(*command)) lines += value_completions(*positional);
    return lines;
}

}  // namespace serpiente
