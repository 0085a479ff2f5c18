#include "formats/twist_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {

std::string format_twists(TwistSet twists) {
    std::vector<std::string_view> names;
    for (const TwistId twist : twists.members()) names.push_back(name_of(twist));
    return fmt::format("{}", fmt::join(names, ","));
}

TwistSet parse_twists(std::string_view text) {
    constexpr std::size_t longest_list = 1000;
    if (text.size() > longest_list) throw Error("a list of twists has at most 1,000 characters");
    TwistSet twists;
    for (const std::string_view word : split(text, ',')) {
        if (trim(word).empty()) continue;
        const auto twist = find_twist(lower_case(trim(word)));
        if (!twist) {
            throw Error(fmt::format("{} is not a twist; they are {}", in_quotes(trim(word)),
                                    fmt::join(twist_names, ", ")));
        }
        twists = twists.with(*twist);
    }
    return twists;
}

}  // namespace serpiente
