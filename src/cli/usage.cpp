#include "cli/usage.hpp"

#include <CLI/CLI.hpp>

namespace serpiente {
namespace {

std::string full_name(const CLI::App& app) {
    const CLI::App* parent = app.get_parent();
    return parent == nullptr ? app.get_name() : full_name(*parent) + ' ' + app.get_name();
}

/// A word of a synopsis, in brackets if it may be left out.
std::string synopsis_word(const std::string& word, bool required) {
    return required ? ' ' + word : " [" + word + ']';
}

ParameterUsage option_usage(const CLI::Option& option) {
    const std::string value = option.get_items_expected_max() > 0 ? option.get_type_name() : "";
    std::string label = option.get_name(/*positional=*/false, /*all_options=*/true);
    if (!value.empty()) label += ' ' + value;
    return {option.get_name(), value, label, option.get_description()};
}

ParameterUsage operand_usage(const CLI::Option& operand) {
    const std::string kind = operand.get_name(/*positional=*/true);
    return {"", kind, operand.get_expected_max() > 1 ? kind + "..." : kind,
            operand.get_description()};
}

}  // namespace

CommandUsage usage_of(const CLI::App& app) {
    CommandUsage usage{.name = app.get_name(),
                       .synopsis = full_name(app) + " [OPTIONS]",
                       .summary = app.get_description(),
                       .footer = app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group().empty()) continue;  // That is how CLI11 hides one.
        if (option->nonpositional()) {
            usage.options.push_back(option_usage(*option));
        } else {
            usage.operands.push_back(operand_usage(*option));
            usage.synopsis += synopsis_word(usage.operands.back().label, option->get_required());
        }
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        usage.commands.push_back(usage_of(*command));
    }
    if (!usage.commands.empty()) {
        usage.synopsis += synopsis_word("COMMAND", app.get_require_subcommand_min() > 0);
    }
    return usage;
}

}  // namespace serpiente
