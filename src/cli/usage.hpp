#pragma once

#include <span>
#include <string>
#include <vector>

// The help, the man page and completion are all made from what CLI11 knows of the command line.
// CLI11's own help is not used, because its layout changes from one release to the next.

namespace CLI {  // NOLINT(readability-identifier-naming): The library's name.
class App;
}

namespace serpiente {

/// An option, or an operand such as a file's name.
struct ParameterUsage {
    std::string name;  ///< "--speed". An operand has none.
    std::string
        value;  ///< What is typed: a kind, as "FILE", or choices, as "en|es". A flag has none.
    std::string label;  ///< As it is listed: "--speed N" or "-h,--help".
    std::string summary;
};

struct CommandUsage {
    std::string name;      ///< "show"
    std::string synopsis;  ///< "serpiente maze show [OPTIONS] MAZE"
    std::string summary;
    std::string footer;
    std::vector<ParameterUsage> operands;
    std::vector<ParameterUsage> options;
    std::vector<CommandUsage> commands;
};

/// A command and all those under it, without their hidden options.
CommandUsage usage_of(const CLI::App& app);

/// What --help prints.
std::string help_text(const CommandUsage& command);

/// The man page's sections on options and commands, in roff.
std::string manual_sections(const CommandUsage& program);

/// What may follow these words on a command line. Each line is a word, with a tab and its summary
/// if it has one, or else `:files`, which asks the shell to offer the names of files.
std::string completions(const CommandUsage& program, std::span<const char* const> words);

}  // namespace serpiente
