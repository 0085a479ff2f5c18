#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "core/error.hpp"

namespace serpiente {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Nothing catches this exception, so libFuzzer reports it and keeps the input.
inline void require(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(claim);
}

/// What `work` gives, or nothing if it throws Error, which is the right answer to bad input.
auto unless_refused(auto work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace serpiente
