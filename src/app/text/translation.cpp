#include "app/text/translation.hpp"

#include <algorithm>
#include <cassert>

#include "app/text/catalog.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

const Translation* current_translation = nullptr;  // Null for English.
Catalog current_catalog;

const Translation* find_translation(std::string_view code) {
    const auto translations = all_translations();
    const auto found = std::ranges::find(translations, code, &Translation::code);
    return found == translations.end() ? nullptr : &*found;
}

std::string_view translation_or(std::string_view english, std::string_view key, std::size_t form) {
    const auto found = current_catalog.find(key);
    return found != current_catalog.end() && form < found->second.size() ? found->second[form]
                                                                         : english;
}

}  // namespace

void set_language(std::string_view code) {
    current_translation = find_translation(code);
    current_catalog =
        current_translation == nullptr ? Catalog{} : read_catalog(current_translation->mo_file);
}

std::string language_of(std::string_view locales) {
    for (const std::string_view locale : split(locales, ':')) {
        std::string code = lower_case(locale.substr(0, locale.find_first_of("_-.@")));
        if (code == "en" || code == "c" || code == "posix") break;
        if (find_translation(code) != nullptr) return code;
    }
    return "en";
}

std::string_view translate(std::string_view english) { return translation_or(english, english, 0); }

std::string_view translate(std::string_view context, std::string_view english) {
    return translation_or(english, fmt::format("{}\4{}", context, english), 0);
}

std::string_view translate(std::string_view singular, std::string_view plural, std::int64_t count) {
    assert(count >= 0);
    const std::string_view english = count == 1 ? singular : plural;
    if (current_translation == nullptr) return english;
    return translation_or(english, singular,
                          current_translation->plural_form(static_cast<std::uint64_t>(count)));
}

}  // namespace serpiente
