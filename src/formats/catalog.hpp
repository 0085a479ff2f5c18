#pragma once

#include <map>
#include <string>
#include <string_view>

namespace serpiente {

/// English messages and their translations.
using Catalog = std::map<std::string, std::string, std::less<>>;

/// Reads a gettext `.po` file that has no plural forms or contexts. Empty translations are left
/// out.
Catalog parse_catalog(std::string_view text);

}  // namespace serpiente
