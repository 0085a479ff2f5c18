#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>

namespace serpiente {

/// What `spell` makes of each value, with commas between.
std::string joined(const auto& values, auto spell) {
    std::string text;
    for (const auto& value : values) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", std::invoke(spell, value));
    }
    return text;
}

}  // namespace serpiente
