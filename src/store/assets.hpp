#pragma once

#include <span>
#include <string_view>

namespace serpiente {

/// A file that is compiled into the program.
struct Asset {
    std::string_view name;  ///< Its path under assets/, such as `mazes/courtyard.maze`.
    std::string_view bytes;
};

/// Every asset. cmake/embed.cmake writes the definition.
std::span<const Asset> all_assets();

/// The bytes of the asset with this name; empty if there is none.
inline std::string_view asset(std::string_view name) {
    for (const Asset& candidate : all_assets()) {
        if (candidate.name == name) return candidate.bytes;
    }
    return {};
}

}  // namespace serpiente
