#pragma once

#include <cassert>
#include <cstdint>

#include "core/hash.hpp"

// Source: XSnake, whose `srand` and `rand` this replaces.

namespace serpiente {

enum class RandomPurpose : std::uint8_t {
    food_spot = 1,
    extra_spot,
    extra_wait,
    extra_look,
    stone_spot,
    toadstool_spot,
    reel,
    key_spot,
    flight,
    mine_spot,
    mark_spot,
    shields,
    power_spot,
    power_kind,
    start_order,
    food_chance,
    hazard_side,
};

/// The random numbers for one item. They are hashes and not a running stream, so the tenth food
/// tries the same spots however the first nine were played, and two players of one seed meet nearly
/// the same game. Recordings depend on the number of each purpose, so a new one goes last.
class ItemRandom {
public:
    constexpr ItemRandom(std::uint64_t seed, RandomPurpose purpose, std::uint64_t item)
        : item_(Hash().add_all(seed, purpose, item)) {}

    /// A number from 0 to `count` - 1, always the same for the same attempt.
    [[nodiscard]] constexpr std::uint32_t below(std::uint32_t count,
                                                std::uint32_t attempt = 0) const {
        assert(count > 0);
        return static_cast<std::uint32_t>(Hash(item_).add(attempt).value() % count);
    }

private:
    Hash item_;
};

}  // namespace serpiente
