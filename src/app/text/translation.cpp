#include "app/text/translation.hpp"

#include <fmt/args.h>

#include <algorithm>
#include <cassert>

#include "app/text/catalog.hpp"
#include "formats/language_code.hpp"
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
    if (found == current_catalog.end() || form >= found->second.size()) return english;
    return found->second[form].empty() ? english : found->second[form];
}

}  // namespace

std::vector<std::string> language_codes() {
    std::vector<std::string> codes{"en"};
    for (const Translation& translation : all_translations()) codes.emplace_back(translation.code);
    return codes;
}

std::string language_name(std::string_view code) {
    const Translation* translation = find_translation(code);
    return std::string(translation != nullptr ? translation->name : "English");
}

void set_language(std::string_view code) {
    current_translation = find_translation(code);
    current_catalog =
        current_translation == nullptr ? Catalog{} : read_catalog(*current_translation);
}

std::string language_of(std::string_view locales) {
    const std::vector<std::string> untranslated{"C", "POSIX"};
    for (const std::string_view locale : split(locales, ':')) {
        if (find_language(locale, untranslated)) break;
        if (const auto code = find_language(locale, language_codes())) return *code;
    }
    return "en";
}

std::string translate_message(const Message& message) {
    if (current_translation == nullptr || message.pattern().empty()) return message.english();
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Message& value : message.values()) values.push_back(translate_message(value));
    return fmt::vformat(translate(message.pattern()), values);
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
