#pragma once

#include <cstdint>
#include <optional>

namespace serpiente {

/// The tune of the menus, and then those of the landscapes in their own order.
enum class TuneId : std::uint8_t {
    menu,
    garden,
    shore,
    desert,
    temple,
    forest,
    snow,
    cavern,
    volcano,
};

inline constexpr int tune_count = static_cast<int>(TuneId::volcano) + 1;
inline constexpr int layer_count = 4;

/// The music that should be playing.
struct Music {
    std::optional<TuneId> tune;  ///< Nothing, for silence.
    int layers = layer_count;    ///< How many of the tune's layers play, from 1 up.
    int volume = 0;              ///< From 0 to 100.

    friend bool operator==(const Music&, const Music&) = default;
};

}  // namespace serpiente
