#pragma once

#include <string>
#include <string_view>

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

/// ASCII or Latin-1 text as UTF-16, with no byte-order mark.
inline std::string as_utf16(std::string_view text, bool big_endian = false) {
    std::string result;
    for (const char c : text) result += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return result;
}

}  // namespace serpiente
