#include "formats/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <span>

#include "formats/float_from_chars.hpp"

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 8
// toml++ 3.3 and 3.4 assert things that a mistyped file makes false, as `a = [}` does, and with
// NDEBUG they tell the optimiser to assume them. With neither, they report the mistake properly.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_lines = 500;
constexpr std::size_t max_line_length = 1000;
constexpr std::size_t max_errors = 20;
constexpr std::size_t max_bytes_parsed = std::size_t{4} << 20U;

/// Splits a text into lines, but stops once there are more than a file may have.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() <= max_lines) lines.emplace_back(take_line(text));
    return lines;
}

std::string text_of(std::span<const std::string> lines, std::string_view ending = "\n") {
    return fmt::format("{}{}", fmt::join(lines, ending), ending);
}

// In toml++ 3.3 and 3.4, the test for white space has undefined behaviour for some letters below
// U+FFFF, as in `volume = 5é`. So those that are not ASCII are moved up into a private-use plane of
// Unicode before parsing, and moved back afterwards.
constexpr char32_t private_plane = 0xF0000;

std::string to_private_plane(std::string_view line) {
    std::u32string characters = code_points(line);
    bool quoted = false;
    for (char32_t& c : characters) {
        quoted = quoted || c == '"' || c == '\'';
        if (c == U'\u00A0' && !quoted) c = ' ';  // Text copied from a web page has these.
        if (c >= 0x80 && c <= 0xFFFF) c += private_plane;
    }
    return to_utf8(characters);
}

std::string from_private_plane(std::string_view text) {
    std::u32string characters = code_points(text);
    for (char32_t& c : characters) {
        if (c >= private_plane + 0x80 && c <= private_plane + 0xFFFF) c -= private_plane;
    }
    return to_utf8(characters);
}

/// The index of the first line that is not flat TOML, if any. `result` is that of all the lines.
std::optional<std::size_t> find_error(std::span<const std::string> lines,
                                      const toml::parse_result& result, const auto& parse) {
    const auto parses_up_to = [&](std::size_t i) { return parse(lines.first(i)).succeeded(); };
    std::optional<std::size_t> error;
    if (!result) {
        // An open quote or bracket is noticed late. It is on the line after the last that parses.
        error = std::clamp<std::size_t>(result.error().source().begin.line, 1, lines.size()) - 1;
        while (!parses_up_to(*error)) --*error;
    }
    // A [heading] counts as a mistake, because it would put every later key in another table.
    for (std::size_t i = 0; i < error.value_or(lines.size()); ++i) {
        if (trim(lines[i]).starts_with('[') && parses_up_to(i)) return i;
    }
    return error;
}

TomlValue to_value(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* text = node.as_string()) return from_private_plane(text->get());
    const auto* array = node.as_array();
    if (array == nullptr) return {};
    std::vector<std::string> texts;
    for (const toml::node& element : *array) {
        if (!element.is_string()) return {};
        texts.push_back(from_private_plane(element.as_string()->get()));
    }
    return texts;
}

std::string format_value(const TomlValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    const auto quote = [](const std::string& text) {
        std::string escaped;
        for (const char c : printable(text)) {
            if (c == '"' || c == '\\') escaped += '\\';
            escaped += c;
        }
        return '"' + escaped + '"';
    };
    if (const auto* text = std::get_if<std::string>(&value)) return quote(*text);
    const auto& texts = std::get<std::vector<std::string>>(value);
    return fmt::format("[{}]", fmt::join(texts | std::views::transform(quote), ", "));
}

}  // namespace

std::vector<TomlEntry> parse_toml(std::string_view text, std::string_view source) {
    const auto file_error = [&](std::string_view why) {
        return Error(located(source, 0, Message(why).or_summary(damaged_file())));
    };
    if (text.find('\0') != std::string_view::npos) throw file_error("this is not a text file");
    std::vector<std::string> lines = lines_of(text);
    if (lines.size() > max_lines) throw file_error("the file is too long; the limit is 500 lines");
    for (std::string& line : lines) {
        if (line.size() > max_line_length)
            throw file_error("a line is longer than 1,000 characters");
        line = to_private_plane(printable(trim_end(line)));
    }

    // Finding a mistake may parse the text again for each line, so the total work has a limit.
    std::size_t bytes_parsed = 0;
    const auto parse = [&](std::span<const std::string> part) {
        if (bytes_parsed > max_bytes_parsed)
            throw file_error(
                "the file is too long to search for its mistakes; mend them, or shorten it");
        const std::string joined_lines = text_of(part);
        bytes_parsed += joined_lines.size();
        return toml::parse(joined_lines);
    };

    std::vector<TomlEntry> entries;
    toml::parse_result result = parse(lines);
    while (const auto error = find_error(lines, result, parse)) {
        if (entries.size() == max_errors)
            throw file_error("the file is damaged: most of it is not TOML");
        std::string& line = lines[*error];
        const int number = static_cast<int>(*error) + 1;
        entries.push_back(
            {lower_case(trim(from_private_plane(line.substr(0, line.find_first_of("=:"))))),
             {},
             number,
             number,
             static_cast<int>(line.size())});
        line.clear();
        result = parse(lines);
    }

    for (const auto& [key, node] : result.table()) {
        entries.push_back({lower_case(from_private_plane(key.str())), to_value(node),
                           static_cast<int>(key.source().begin.line),
                           static_cast<int>(node.source().end.line),
                           static_cast<int>(node.source().end.column) - 1});
    }
    std::ranges::sort(entries, {}, &TomlEntry::line);
    return entries;
}

std::string with_toml_value(std::string_view text, std::string_view key, const TomlValue& value) {
    std::vector<std::string> lines = lines_of(text);
    std::vector<TomlEntry> old = parse_toml(text, "");
    std::erase_if(old, [&](const TomlEntry& entry) { return entry.key != key; });
    const std::string setting = fmt::format("{} = {}", key, format_value(value));

    // A key that is given twice is changed in both places, from the bottom up.
    for (const TomlEntry& entry : old | std::views::reverse) {
        const auto first = lines.begin() + entry.line - 1;
        const auto last = lines.begin() + std::max(entry.line, entry.last_line) - 1;
        const std::u32string tail = code_points(*last);
        const auto comment = std::min(static_cast<std::size_t>(entry.end_column), tail.size());
        *last = setting + to_utf8(tail.substr(comment));
        lines.erase(first, last);
    }

    // A new key goes last. If a mistyped line would hide it there, it goes first.
    const auto is_set = [&] {
        return std::ranges::any_of(parse_toml(text_of(lines), ""), [&](const TomlEntry& entry) {
            return entry.key == key && entry.value == value;
        });
    };
    if (!is_set()) {
        lines.push_back(setting);
        if (!is_set()) std::ranges::rotate(lines, lines.end() - 1);
    }
    return text_of(lines, text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n");
}

}  // namespace serpiente
