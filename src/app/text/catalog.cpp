#include "app/text/catalog.hpp"

#include <cassert>

#include "formats/text.hpp"

namespace serpiente {

// The layout is in the gettext manual, under "The Format of GNU MO Files". libintl is not used,
// because it reads only files on disk, and only in a locale that the system has installed.
Catalog read_catalog(std::string_view mo_file) {
    const auto number_at = [&](std::size_t offset) {
        std::size_t number = 0;
        for (std::size_t i = 4; i-- > 0;)
            number = number << 8U | static_cast<unsigned char>(mo_file.at(offset + i));
        return number;
    };
    // A table has a length and an offset for each message. NULs separate a message's plural forms.
    const auto forms = [&](std::size_t table, std::size_t index) {
        const std::size_t entry = table + 8 * index;
        return split(mo_file.substr(number_at(entry + 4), number_at(entry)), '\0');
    };
    assert(number_at(0) == 0x950412DE);
    const std::size_t count = number_at(8);
    const std::size_t originals = number_at(12);
    const std::size_t translations = number_at(16);

    Catalog catalog;
    for (std::size_t i = 0; i < count; ++i) {
        const auto english = forms(originals, i);  // The file's header has none.
        if (!english.empty()) catalog[english.front()] = forms(translations, i);
    }
    return catalog;
}

}  // namespace serpiente
