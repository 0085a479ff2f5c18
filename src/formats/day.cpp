#include "formats/day.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "formats/text.hpp"

namespace serpiente {

std::optional<Day> parse_day(std::string_view text) {
    if (text.size() < 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
    const auto number = [&](std::size_t offset, std::size_t digits) {
        return parse_number<std::uint16_t>(text.substr(offset, digits)).value_or(0);
    };
    const auto date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

std::string format_day(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace serpiente
