#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace serpiente {

/// The one of `codes` that suits a locale such as `pt`, `pt-br` or `pt_PT.UTF-8`: that of its own
/// region, or else the first of its language.
std::optional<std::string> find_language(std::string_view locale,
                                         std::span<const std::string> codes);

}  // namespace serpiente
