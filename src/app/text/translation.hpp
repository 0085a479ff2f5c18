#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace serpiente {

/// `en`, and then the code of each file in assets/locale/, such as `es` or `pt_BR`.
std::vector<std::string> language_codes();

/// What a language calls itself. A code that is not one of `language_codes` is English.
std::string language_name(std::string_view code);

/// Chooses the language of `tr`, likewise.
void set_language(std::string_view code);

/// The first language that the game has in a list of locales, such as `gl_ES:es_MX.UTF-8` or
/// `fr-CA:es`; `en` if it has none of them.
std::string language_of(std::string_view locales);

/// These are gettext's `gettext`, `pgettext` and `ngettext`. A context tells apart two messages
/// that are the same in English. A message with no translation stays in English.
std::string_view translate(std::string_view english);
std::string_view translate(std::string_view context, std::string_view english);
std::string_view translate(std::string_view singular, std::string_view plural, std::int64_t count);

/// A message from a lower layer, such as the cause of an Error, in the language of `tr`.
std::string translate_message(const Message& message);

// These translate a message and fill in each `{}`. xgettext finds messages by these functions'
// names, so give them literals.

template <typename... Values>
std::string tr(std::string_view english, const Values&... values) {
    return fmt::vformat(translate(english), fmt::make_format_args(values...));
}

template <typename... Values>
std::string tr_context(std::string_view context, std::string_view english,
                       const Values&... values) {
    return fmt::vformat(translate(context, english), fmt::make_format_args(values...));
}

/// `count` chooses the form, and is also the first value.
template <typename... Values>
std::string tr_plural(std::string_view singular, std::string_view plural, std::int64_t count,
                      const Values&... values) {
    return fmt::vformat(translate(singular, plural, count),
                        fmt::make_format_args(count, values...));
}

}  // namespace serpiente
