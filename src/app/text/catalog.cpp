#include "app/text/catalog.hpp"

#include <cassert>
#include <ranges>

#include "formats/text.hpp"

namespace serpiente {

// libintl is not used, because it reads only files on disk, and only in a locale that the system
// has installed.
Catalog read_catalog(const Translation& translation) {
    const std::span<const char* const> keys = translation.keys;
    const std::vector<std::string_view> texts = split(translation.texts, '\0');
    assert(keys.size() == texts.size());

    Catalog catalog;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        // Unlike `split`, this keeps a plural form that is empty in its place.
        for (const auto form : std::views::split(texts[i], '\1'))
            catalog[keys[i]].emplace_back(form.begin(), form.end());
    }
    return catalog;
}

}  // namespace serpiente
