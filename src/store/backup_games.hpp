#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/recording.hpp"

namespace serpiente {

/// What tells one game from another: how it began, and how it went. Its title and the name of its
/// file play no part. A recording that cannot be read is known by its bytes.
struct GameIdentity {
    explicit GameIdentity(std::string_view bytes);

    /// Whether this is the same game as `other`, at the same step or a later one.
    [[nodiscard]] bool includes(const GameIdentity& other) const;

    /// A hash that is the same for the same game at the same step.
    [[nodiscard]] std::uint64_t fingerprint() const;

    std::uint64_t beginning = 0;  ///< A hash of its date, its players and its setup.
    std::vector<Recording::Turn> turns;
    int steps = 0;
    bool ended = false;  ///< Whether it has a result, or the player stopped it.
};

/// Whether a recording can be read, and verifies to its end.
bool plays_through(std::string_view bytes);

}  // namespace serpiente
