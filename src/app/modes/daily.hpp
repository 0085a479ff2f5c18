#pragma once

#include <cstdint>
#include <optional>

#include "app/ui/medal.hpp"
#include "formats/day.hpp"
#include "formats/recording.hpp"

// The daily challenge. A UTC day's game is the same for everyone, in every release.

namespace serpiente {

/// From this day on it is a sprint with twists. Before, it is a game for points.
inline constexpr Day first_daily_sprint = std::chrono::year(2027) / 1 / 1;

/// The day of a time in UTC, as `Platform::utc_now` gives it.
inline Day day_of(std::string_view utc) { return parse_day(utc).value_or(Day()); }

GameHeader daily_challenge(Day day);

/// Its seed alone, which is much quicker to find.
std::uint64_t daily_seed(Day day);

/// The most milliseconds that each medal allows. Any slower finish earns bronze.
struct MedalTimes {
    std::int64_t gold = 0;
    std::int64_t silver = 0;

    [[nodiscard]] Medal medal_for(std::int64_t milliseconds) const {
        if (milliseconds <= gold) return Medal::gold;
        return milliseconds <= silver ? Medal::silver : Medal::bronze;
    }
};

/// Nothing for a day before the sprints.
std::optional<MedalTimes> medal_times(Day day);

}  // namespace serpiente
