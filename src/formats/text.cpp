#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace serpiente {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = U'\uFFFD';

char32_t byte_at(std::string_view bytes, std::size_t i) {
    return static_cast<unsigned char>(bytes[i]);
}

bool is_surrogate(char32_t c) { return c >= 0xD800 && c < 0xE000; }

char32_t from_windows_1252(char32_t byte) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// Removes one code point from the front of `text`.
char32_t take_code_point(std::string_view& text) {
    const char32_t lead = byte_at(text, 0);
    const std::size_t length =
        1U + (lead >= 0xC2 ? 1U : 0U) + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    char32_t c = lead & (0xFFU >> (length + 1));
    bool valid = length > 1 && length <= text.size() && lead < 0xF5;
    for (std::size_t i = 1; valid && i < length; ++i) {
        valid = (byte_at(text, i) & 0xC0U) == 0x80;
        c = c << 6U | (byte_at(text, i) & 0x3FU);
    }
    const bool overlong = (length == 3 && c < 0x800) || (length == 4 && c < 0x10000);
    valid = valid && !overlong && !is_surrogate(c) && c <= 0x10FFFF;
    text.remove_prefix(valid ? length : 1);
    return valid ? c : from_windows_1252(lead);
}

/// Whether a code point joins the one before it: an accent, a variation selector, or the vowel or
/// last consonant of a Korean syllable.
bool is_combining(char32_t c) {
    constexpr std::array<std::pair<char32_t, char32_t>, 11> ranges{{{0x0300, 0x036F},
                                                                    {0x0483, 0x0489},
                                                                    {0x0591, 0x05BD},
                                                                    {0x064B, 0x065F},
                                                                    {0x1160, 0x11FF},
                                                                    {0x1AB0, 0x1AFF},
                                                                    {0x1DC0, 0x1DFF},
                                                                    {0x20D0, 0x20FF},
                                                                    {0x3099, 0x309A},
                                                                    {0xFE00, 0xFE0F},
                                                                    {0xFE20, 0xFE2F}}};
    return std::ranges::any_of(ranges,
                               [c](auto range) { return c >= range.first && c <= range.second; });
}

/// Removes a letter and its accents from the front of `text`.
void skip_character(std::string_view& text) {
    constexpr int max_accents = 7;
    take_code_point(text);
    for (int accents = 0; accents < max_accents && !text.empty(); ++accents) {
        std::string_view rest = text;
        if (!is_combining(take_code_point(rest))) return;
        text = rest;
    }
}

void append_utf8(std::string& text, char32_t c) {
    if (c < 0x80) {
        text += static_cast<char>(c);
        return;
    }
    unsigned rest = 1U + (c >= 0x800 ? 1U : 0U) + (c >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xFF80U >> rest | c >> (6 * rest));
    while (rest-- > 0) text += static_cast<char>(0x80U | (c >> (6 * rest) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) return 0;
        return byte_at(bytes, big_endian ? i : i + 1) << 8U |
               byte_at(bytes, big_endian ? i + 1 : i);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t c = unit(i);
        if (c >> 10U == 0x36 && unit(i + 2) >> 10U == 0x37) {
            i += 2;
            c = 0x10000 + ((c & 0x3FFU) << 10U | (unit(i) & 0x3FFU));
        }
        append_utf8(text, is_surrogate(c) ? replacement : c);
    }
    return text;
}

constexpr std::array blanks{" "sv, "\t"sv, "\r"sv, "\n"sv, "\u00A0"sv, "\u200B"sv, "\x1A"sv};

bool is_utf16_little_endian(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0);
}

bool is_utf16_big_endian(std::string_view bytes) {
    return bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0);
}

bool is_utf8(std::string_view bytes) {
    for (;;) {
        const auto high = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
        bytes.remove_prefix(static_cast<std::size_t>(high - bytes.begin()));
        if (bytes.empty()) return true;
        const std::size_t before = bytes.size();
        take_code_point(bytes);
        if (before - bytes.size() == 1) return false;
    }
}

std::string_view without_byte_order_marks(std::string_view text) {
    constexpr auto mark = "\uFEFF"sv;
    while (text.starts_with(mark)) text.remove_prefix(mark.size());
    return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    if (const auto text = view_as_utf8(bytes)) return std::string(*text);

    std::string text;
    if (is_utf16_little_endian(bytes) || is_utf16_big_endian(bytes)) {
        text = from_utf16(bytes, is_utf16_big_endian(bytes));
    } else {
        text.reserve(bytes.size());
        while (!bytes.empty()) append_utf8(text, take_code_point(bytes));
    }
    text.erase(0, text.size() - without_byte_order_marks(text).size());
    return text;
}

std::optional<std::string_view> view_as_utf8(std::string_view bytes) {
    if (is_utf16_little_endian(bytes) || is_utf16_big_endian(bytes) || !is_utf8(bytes)) return {};
    return without_byte_order_marks(bytes);
}

std::u32string code_points(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_code_point(text);
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t c : characters) append_utf8(text, c);
    return text;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) skip_character(text);
    return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) skip_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string_view take_line(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()));
    text.remove_prefix(line.size());
    // A file converted to CRLF twice ends its lines in CR CR LF.
    for (const auto ending : {"\r\r\n"sv, "\r\n"sv, "\r"sv, "\n"sv}) {
        if (!text.starts_with(ending)) continue;
        text.remove_prefix(ending.size());
        break;
    }
    return line;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find(separator));
        if (!piece.empty()) pieces.push_back(piece);
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return pieces;
}

std::string_view trim_end(std::string_view text) {
    for (;;) {
        const auto blank = std::ranges::find_if(blanks, [&](auto b) { return text.ends_with(b); });
        if (blank == blanks.end()) return text;
        text.remove_suffix(blank->size());
    }
}

std::string_view trim(std::string_view text) {
    for (;;) {
        const auto blank =
            std::ranges::find_if(blanks, [&](auto b) { return text.starts_with(b); });
        if (blank == blanks.end()) return trim_end(text);
        text.remove_prefix(blank->size());
    }
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        char32_t c = take_code_point(text);
        const bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c == '\t') c = ' ';
        if (c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders) c = '?';
        append_utf8(safe, c);
    }
    return safe;
}

std::string printable_label(std::string_view text) {
    return printable(first_characters(text, 1000));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::u32string characters = code_points(text.substr(0, 4 * longest + 4));
    const char* ending = characters.size() > longest ? "...'" : "'";
    characters.resize(std::min(characters.size(), longest));
    return "'" + printable(to_utf8(characters)) + ending;
}

std::optional<KeyValue> parse_key_value(std::string_view line) {
    const auto equals = line.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    return KeyValue{lower_case(trim(line.substr(0, equals))),
                    std::string(trim(line.substr(equals + 1)))};
}

std::string located(std::string_view source, int line, std::string_view message) {
    if (line == 0) return fmt::format("{}: {}", printable(source), message);
    return fmt::format("{}:{}: {}", printable(source), line, message);
}

}  // namespace serpiente
