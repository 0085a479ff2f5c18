#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/twist_set.hpp"

namespace serpiente {

/// The names in order, such as `walls,poison`; empty if there are none.
std::string format_twists(TwistSet twists);

/// The same names, one by one.
std::vector<std::string_view> names_of(TwistSet twists);

/// Reads names with commas between, in any order and letter case. Throws Error, naming the first
/// that is no twist's.
TwistSet parse_twists(std::string_view text);

/// The same, but it also throws for a pair that does not go together.
TwistSet parse_compatible_twists(std::string_view text);

}  // namespace serpiente
