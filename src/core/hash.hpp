#pragma once

#include <cstdint>
#include <string_view>

namespace serpiente {

/// Folds 64-bit words into one with SplitMix64's finaliser. Recordings depend on every bit of it.
class Hash {
public:
    constexpr Hash& add(std::uint64_t word) {
        std::uint64_t z = (value_ ^ word) + 0x9e3779b97f4a7c15U;
        z = (z ^ z >> 30U) * 0xbf58476d1ce4e5b9U;
        z = (z ^ z >> 27U) * 0x94d049bb133111ebU;
        value_ = z ^ z >> 31U;
        return *this;
    }

    template <typename... Words>
    constexpr Hash& add_all(Words... words) {
        (add(static_cast<std::uint64_t>(words)), ...);
        return *this;
    }

    constexpr Hash& add_text(std::string_view text) {
        for (const char byte : text) add(static_cast<unsigned char>(byte));
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

}  // namespace serpiente
