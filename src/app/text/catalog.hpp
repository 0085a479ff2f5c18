#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace serpiente {

/// A language that is compiled into the program, from a `.po` file in assets/locale/.
struct Translation {
    std::string_view code;              ///< Such as `es` or `pt_BR`.
    std::string_view name;              ///< In the language itself.
    std::span<const char* const> keys;  ///< The English messages.
    /// Their translations, with a NUL before each. The byte 1 separates plural forms.
    std::string_view texts;
    std::size_t (*plural_form)(std::uint64_t count);
};

/// Every language but English. cmake/embed_translations.cmake writes the definition.
std::span<const Translation> all_translations();

/// Each English message with its translation, or with one for each plural form. The key of a
/// message that has a context is the context, the byte 4, and the message.
using Catalog = std::map<std::string_view, std::vector<std::string_view>>;

Catalog read_catalog(const Translation& translation);

}  // namespace serpiente
