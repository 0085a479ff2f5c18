#include <fmt/format.h>

#include "cli/usage.hpp"

namespace serpiente {
namespace {

/// Text that roff prints as it is, even at the start of a line.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) {
        if (c == '\\' || c == '-') escaped += '\\';
        escaped += c == '\\' ? 'e' : c;
    }
    return escaped;
}

std::string manual_entry(const ParameterUsage& parameter) {
    const std::string_view label = parameter.label;
    const std::size_t value_start = label.rfind(parameter.value);
    return fmt::format(".TP\n\\fB{}\\fI{}\\fR\n{}.\n", roff(label.substr(0, value_start)),
                       roff(label.substr(value_start)), roff(parameter.summary));
}

/// A subsection for each command under this one. --help is described once, for the program.
std::string manual_commands(const CommandUsage& parent) {
    std::string text;
    for (const CommandUsage& command : parent.commands) {
        text += fmt::format(".SS \"{}\"\n{}.\n", roff(command.synopsis), roff(command.summary));
        for (const ParameterUsage& operand : command.operands) text += manual_entry(operand);
        for (const ParameterUsage& option : command.options) {
            if (option.name != "--help") text += manual_entry(option);
        }
        text += manual_commands(command);
    }
    return text;
}

}  // namespace

std::string manual_sections(const CommandUsage& program) {
    std::string text = ".SH OPTIONS\n";
    for (const ParameterUsage& option : program.options) text += manual_entry(option);
    return text + ".SH COMMANDS\n" + manual_commands(program);
}

}  // namespace serpiente
