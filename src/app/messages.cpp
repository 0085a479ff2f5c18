#include "app/messages.hpp"

#include "formats/catalog.hpp"
#include "formats/text.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

Catalog& current_catalog() {
    static Catalog catalog;
    return catalog;
}

std::string_view po_file(std::string_view language) {
    return asset(fmt::format("locale/{}.po", language));
}

}  // namespace

void set_language(std::string_view language) {
    current_catalog() = parse_catalog(po_file(language));
}

std::string language_of(std::string_view locales) {
    for (const std::string_view locale : split(locales, ':')) {
        std::string language = lower_case(locale.substr(0, locale.find_first_of("_-.@")));
        if (language == "en" || language == "c" || language == "posix") break;
        if (!po_file(language).empty()) return language;
    }
    return "en";
}

std::string_view translate(std::string_view english) {
    const auto found = current_catalog().find(english);
    return found == current_catalog().end() ? english : found->second;
}

}  // namespace serpiente
