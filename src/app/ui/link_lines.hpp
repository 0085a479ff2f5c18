#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace serpiente {

/// Breaks a link into lines that `fits` accepts, and leaves nothing out. A line ends at a slash if
/// it can, which keeps the address and what follows it each in one piece.
std::vector<std::string> link_lines(std::string_view link,
                                    const std::function<bool(std::string_view)>& fits);

}  // namespace serpiente
