#include "formats/language_code.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace serpiente {
namespace {

std::string language_and_region(std::string_view locale) {
    std::string code = lower_case(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    return code;
}

std::string language_alone(std::string_view locale) {
    return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

std::optional<std::string> find_language(std::string_view locale,
                                         std::span<const std::string> codes) {
    for (const auto part : {language_and_region, language_alone}) {
        const auto found = std::ranges::find(codes, part(locale), part);
        if (found != codes.end()) return *found;
    }
    return std::nullopt;
}

}  // namespace serpiente
