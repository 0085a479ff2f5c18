#include "formats/twist_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/error.hpp"
#include "core/twists/common/refusals.hpp"
#include "formats/text.hpp"

namespace serpiente {

std::vector<std::string_view> names_of(TwistSet twists) {
    std::vector<std::string_view> names;
    for (const TwistId twist : twists.members()) names.push_back(name_of(twist));
    return names;
}

std::string format_twists(TwistSet twists) {
    return fmt::format("{}", fmt::join(names_of(twists), ","));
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

TwistSet parse_compatible_twists(std::string_view text) {
    const TwistSet twists = parse_twists(text);
    if (const auto clash = find_clash(twists)) throw Error(clash->message());
    return twists;
}

}  // namespace serpiente
