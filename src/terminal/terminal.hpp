#pragma once

namespace serpiente {

/// Whether standard input and output are both a terminal.
bool has_terminal();

}  // namespace serpiente
