#pragma once

#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace serpiente {

/// `text` with the first `from` changed. It throws if there is none.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline std::string with_line_ends(std::string_view text, std::string_view ending) {
    std::string result;
    for (const char& c : text) result += c == '\n' ? ending : std::string_view(&c, 1);
    return result;
}

/// Text as UTF-16, with no byte-order mark. It must need no surrogates.
inline std::string as_utf16(std::string_view text, bool big_endian = false) {
    std::string result;
    for (const char32_t c : code_points(text)) {
        const auto high = static_cast<char>(c >> 8U);
        const auto low = static_cast<char>(c);
        result += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return result;
}

}  // namespace serpiente
