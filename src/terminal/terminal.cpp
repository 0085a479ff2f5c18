#include "terminal/terminal.hpp"

#include <unistd.h>

namespace serpiente {

bool has_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

}  // namespace serpiente
