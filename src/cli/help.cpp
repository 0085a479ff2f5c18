#include <fmt/format.h>

#include "cli/usage.hpp"

namespace serpiente {
namespace {

/// A list under a heading, or nothing if it is empty.
template <typename Item>
std::string help_list(std::string_view heading, const std::vector<Item>& items,
                      std::string Item::* label) {
    if (items.empty()) return "";
    std::string text = fmt::format("\n{}:\n", heading);
    for (const Item& item : items) text += fmt::format("  {:<28}  {}\n", item.*label, item.summary);
    return text;
}

}  // namespace

std::string help_text(const CommandUsage& command) {
    std::string text = fmt::format("{}\nUsage: {}\n", command.summary, command.synopsis);
    text += help_list("Positionals", command.operands, &ParameterUsage::label);
    text += help_list("Options", command.options, &ParameterUsage::label);
    text += help_list("Commands", command.commands, &CommandUsage::name);
    if (!command.footer.empty()) text += fmt::format("\n{}\n", command.footer);
    return text;
}

}  // namespace serpiente
