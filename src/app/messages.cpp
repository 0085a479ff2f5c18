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

}  // namespace

void set_language(std::string_view language) {
    current_catalog() = parse_catalog(asset(fmt::format("locale/{}.po", language)));
}

std::string language_of(std::string_view locale) {
    return lower_case(locale.substr(0, locale.find_first_of("_-.@:")));
}

std::string_view translate(std::string_view english) {
    const auto found = current_catalog().find(english);
    return found == current_catalog().end() ? english : found->second;
}

}  // namespace serpiente
