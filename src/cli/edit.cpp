#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/show.hpp"

namespace serpiente {

Exit run_edit(const Arguments& arguments) {
    const std::string name = arguments.names.empty() ? "" : arguments.names.front();
    return show(arguments, [&](Context& context) { return editor_screen(context, name); });
}

}  // namespace serpiente
