#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente {

using Day = std::chrono::sys_days;

/// Reads the date that a text begins with, such as `2026-12-25` or `2026-12-25T10:30:00Z`.
std::optional<Day> parse_day(std::string_view text);

/// Such as `2026-12-25`.
std::string format_day(Day day);

}  // namespace serpiente
