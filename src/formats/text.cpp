#include "formats/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>
#include <ranges>
#include <utility>

namespace serpiente {
namespace {

using namespace std::string_view_literals;

constexpr std::array blanks{" "sv, "\t"sv, "\r"sv, "\n"sv, "\u00A0"sv, "\u200B"sv, "\x1A"sv};

/// Removes one code point from the front of `text`. A byte that is not UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& text) {
    assert(!text.empty());
    try {
        auto next = text.begin();
        const char32_t c = utf8::next(next, text.end());
        text = {next, text.end()};
        return c;
    } catch (const utf8::exception&) {
        text.remove_prefix(1);
        return U'\uFFFD';
    }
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

/// UTF-16 starts with a byte-order mark, or else with an ASCII character, which has one zero byte.
bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string from_utf16(std::string_view bytes) {
    assert(is_utf16(bytes));
    const std::size_t high = bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? 0 : 1;
    const std::size_t count = bytes.size() / 2;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    const auto unit = [&](std::size_t i) {
        return i < count ? byte(2 * i + high) << 8 | byte(2 * i + 1 - high) : 0;
    };
    // utfcpp refuses half of a surrogate pair, so that is replaced with U+FFFD.
    const auto units = std::views::iota(std::size_t{0}, count) | std::views::transform([&](auto i) {
                           const bool unpaired =
                               (unit(i) >> 10 == 0x36 && unit(i + 1) >> 10 != 0x37) ||
                               (unit(i) >> 10 == 0x37 && unit(i - 1) >> 10 != 0x36);
                           return static_cast<char16_t>(unpaired ? 0xFFFD : unit(i));
                       });
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

/// Converts only the bytes that are not UTF-8, so one damaged character does not spoil the others.
std::string from_windows_1252(std::string_view bytes) {
    constexpr auto from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ"sv;
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; (at = utf8::find_invalid(bytes)) != std::string_view::npos;) {
        const char32_t byte = static_cast<unsigned char>(bytes[at]);
        text += bytes.substr(0, at);
        utf8::append(byte < 0xA0 ? from_0x80[byte - 0x80] : byte, text);
        bytes.remove_prefix(at + 1);
    }
    text += bytes;
    return text;
}

std::string_view without_byte_order_marks(std::string_view text) {
    constexpr auto mark = "\uFEFF"sv;
    while (text.starts_with(mark)) text.remove_prefix(mark.size());
    return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = is_utf16(bytes) ? from_utf16(bytes) : from_windows_1252(bytes);
    text.erase(0, text.size() - without_byte_order_marks(text).size());
    return text;
}

std::optional<std::string_view> view_as_utf8(std::string_view bytes) {
    if (is_utf16(bytes) || !utf8::is_valid(bytes)) return {};
    return without_byte_order_marks(bytes);
}

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    utf8::unchecked::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
    return utf8::replace_invalid(std::string_view(text));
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
        const bool changes_layout = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c == '\t') c = ' ';
        if (c < 0x20 || (c >= 0x7F && c < 0xA0) || changes_layout) c = '?';
        utf8::append(c, safe);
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

Message located(std::string_view source, int line, const Message& message) {
    assert(line >= 0);
    if (line == 0) return {"{}: {}", {printable(source), message}};
    return {"{}:{}: {}", {printable(source), line, message}};
}

}  // namespace serpiente
