#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace serpiente {

/// Writes to standard output and flushes. Returns false once the reader has gone, as `head` does,
/// and throws Error for any other failure.
bool print(std::string_view text);

/// Writes one line to standard error.
void print_error(std::string_view message);

/// Does `work` for every name. An Error is reported and fails the command, but stops nothing.
Exit for_each_name(const std::vector<std::string>& names,
                   const std::function<void(const std::string&)>& work);

}  // namespace serpiente
