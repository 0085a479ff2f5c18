#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace serpiente {

/// Chooses the language of `tr`: `en` or `es`. Any other is English.
void set_language(std::string_view language);

/// The first language that the game has in a list of locales, such as `gl_ES:es_MX.UTF-8` or
/// `fr-CA:es`; `en` if it has none of them.
std::string language_of(std::string_view locales);

std::string_view translate(std::string_view english);

/// A message in the player's language, with each `{}` filled in. The test of the translations
/// finds messages by this function's name, so give it a literal.
template <typename... Values>
std::string tr(std::string_view english, const Values&... values) {
    return fmt::vformat(translate(english), fmt::make_format_args(values...));
}

}  // namespace serpiente
