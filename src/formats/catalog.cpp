#include "formats/catalog.hpp"

#include "formats/text.hpp"

namespace serpiente {
namespace {

/// The text between a line's first and last quotation marks.
std::string unquote(std::string_view line) {
    std::string text;
    for (std::size_t i = line.find('"') + 1; i + 1 < line.size(); ++i) {
        const bool escaped = line[i] == '\\';
        if (escaped) ++i;
        text += escaped && line[i] == 'n' ? '\n' : line[i];
    }
    return text;
}

}  // namespace

Catalog parse_catalog(std::string_view text) {
    Catalog catalog;
    std::string id;
    std::string* open = &id;  // The string that a line of only quoted text continues.
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (line.starts_with("msgid ")) {
            id.clear();
            open = &id;
        } else if (line.starts_with("msgstr ")) {
            open = &catalog[id];
        } else if (!line.starts_with('"')) {
            continue;
        }
        *open += unquote(line);
    }
    std::erase_if(catalog,
                  [](const auto& pair) { return pair.first.empty() || pair.second.empty(); });
    return catalog;
}

}  // namespace serpiente
