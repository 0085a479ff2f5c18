#include "cli/commands.hpp"
namespace serpiente {
Exit run_menu(const Arguments&) { return Exit::failure; }
Exit run_play(const Arguments&) { return Exit::failure; }
}  // namespace serpiente
