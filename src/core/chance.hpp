#pragma once

#include <cstdint>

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

    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

enum class Purpose : std::uint8_t { food_spot = 1, extra_spot = 2, extra_wait = 3, extra_kind = 4 };

/// The luck of one item. It is a hash and not a running stream, so the tenth food tries the same
/// spots however the first nine were played, and two players of one seed meet nearly the same game.
class Chance {
public:
    constexpr Chance(std::uint64_t seed, Purpose purpose, std::uint64_t item) {
        item_.add_all(seed, purpose, item);
    }

    /// A number from 0 to `count` - 1, always the same for the same attempt.
    [[nodiscard]] constexpr std::uint32_t below(std::uint32_t count,
                                                std::uint32_t attempt = 0) const {
        return static_cast<std::uint32_t>(Hash(item_).add(attempt).value() % count);
    }

private:
    Hash item_;
};

}  // namespace serpiente
