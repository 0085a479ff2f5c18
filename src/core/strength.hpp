#pragma once

#include <cstdint>

namespace serpiente {

/// How well a computer rival plays. Recordings and settings name it, and pilot/ provides it.
enum class Strength : std::uint8_t { easy, normal, hard };

}  // namespace serpiente
