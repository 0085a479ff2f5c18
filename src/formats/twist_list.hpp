#pragma once

#include <string>
#include <string_view>

#include "core/twist_set.hpp"

namespace serpiente {

/// The names in order, such as `walls,poison`; empty if there are none.
std::string format_twists(TwistSet twists);

/// Reads names with commas between, in any order and letter case. Throws Error, naming the first
/// that is no twist's.
TwistSet parse_twists(std::string_view text);

}  // namespace serpiente
