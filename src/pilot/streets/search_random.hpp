#pragma once

#include <cstdint>

namespace serpiente::streets {

/// The planner's random numbers, which have nothing to do with the game's seed. The standard
/// distributions differ from one library to the next, so this is a plain congruential generator.
class SearchRandom {
public:
    /// A number from 0 to `count` - 1.
    std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(next() * count >> 32U);
    }

    bool one_in(std::uint32_t count) { return below(count) == 0; }

    /// A number above 0 and at most 1.
    double fraction() { return static_cast<double>(next() + 1) * 0x1p-32; }

private:
    std::uint64_t next() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return state_ >> 32U;
    }

    std::uint64_t state_ = 0;
};

}  // namespace serpiente::streets
