#pragma once

#include <charconv>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace serpiente {

/// A file's text as UTF-8. The file may be UTF-8 or UTF-16, with or without a byte-order mark, or
/// Windows-1252. The other functions here take UTF-8.
std::string decode_text(std::string_view bytes);

/// The same text without a copy, if the file is UTF-8 already.
std::optional<std::string_view> view_as_utf8(std::string_view bytes);

/// These convert between UTF-8 and code points. Whatever is not valid becomes U+FFFD.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view characters);

/// How many characters a reader sees in UTF-8 text: a letter with its combining accents is one.
/// Only seven accents join a letter, so a character is at most 32 bytes.
std::size_t count_characters(std::string_view text);

/// The start of `text` that holds up to `count` such characters.
std::string_view first_characters(std::string_view text, std::size_t count);

/// Removes the first line from `text` and returns it. Lines end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The pieces of `text` between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string lower_case(std::string_view text);

/// Text that is safe to show: control characters, which a terminal would obey, become '?'.
std::string printable(std::string_view text);

/// A name from a file, to be kept and shown: printable, and no more than its first 1,000
/// characters.
std::string printable_label(std::string_view text);

/// A user's text for a message: printable, in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);
inline std::string in_quotes(char32_t character) { return in_quotes(to_utf8({&character, 1})); }

/// Such as `1 game` or `2 games`.
std::string count_text(std::integral auto count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// A line of the form `key = value`.
struct KeyValue {
    std::string key;  ///< In lower case.
    std::string value;

    friend bool operator==(const KeyValue&, const KeyValue&) = default;
};

std::optional<KeyValue> parse_key_value(std::string_view line);

/// The number that is the whole of `text`, if it is one and fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(std::to_address(text.begin()), end, number, base);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return number;
}

/// `source:line: message`, the form that editors can jump to. Line 0 stands for the whole file.
Message located(std::string_view source, int line, const Message& message);

}  // namespace serpiente
