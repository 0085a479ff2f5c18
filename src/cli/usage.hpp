#pragma once

#include <span>
#include <string>

// The help, the man page and completion are all made from CLI11's description of the options.
// CLI11's own help is not used, because its layout changes from one release to the next.

namespace CLI {  // NOLINT(readability-identifier-naming): The library's name.
class App;
}

namespace serpiente {

/// The program's name and the commands that lead to this one, such as `serpiente maze show`.
std::string full_name(const CLI::App& command);

/// What --help prints.
std::string help_text(const CLI::App& command);

/// The man page's sections on options and commands, in roff.
std::string manual_sections(const CLI::App& program);

/// What may follow these words on a command line. Each line is a word, with a tab and its summary
/// if it has one, or else `:files`, which asks the shell to offer the names of files.
std::string completions(const CLI::App& program, std::span<const char* const> words);

}  // namespace serpiente
