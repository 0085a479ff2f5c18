#include "formats/toml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 8
// The library asserts, or assumes, things that mistyped input can make false, and then goes on to
// report the mistake properly if it is allowed to.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_lines = 500;
constexpr std::size_t max_line_length = 1000;
constexpr std::size_t max_slips = 20;

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) lines.emplace_back(take_line(text));
    return lines;
}

std::string join(std::span<const std::string> lines, std::string_view ending = "\n") {
    std::string text;
    for (const std::string& line : lines) text.append(line).append(ending);
    return text;
}

/// A line as the library should see it. Outside quotes and comments, TOML is plain ASCII.
std::string tidy(std::string_view line) {
    std::string text = printable(trim_end(line));
    const auto plain = std::min(text.find_first_of("\"'#"), text.size());
    std::replace_if(
        text.begin(), text.begin() + static_cast<std::ptrdiff_t>(plain),
        [](char c) { return static_cast<unsigned char>(c) >= 0x80; }, '?');
    return text;
}

TomlValue convert(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* text = node.as_string()) return text->get();
    const auto* array = node.as_array();
    if (array == nullptr) return {};
    std::vector<std::string> texts;
    for (const toml::node& element : *array) {
        if (!element.is_string()) return {};
        texts.push_back(element.as_string()->get());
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
    std::string list;
    for (const std::string& text : std::get<std::vector<std::string>>(value)) {
        list += (list.empty() ? "" : ", ") + quote(text);
    }
    return '[' + list + ']';
}

}  // namespace

std::vector<TomlEntry> parse_toml(std::string_view text, std::string_view source) {
    const auto refuse = [&](std::string_view why) { return Error(located(source, 0, why)); };
    if (text.find('\0') != std::string_view::npos) throw refuse("this is not a text file");
    std::vector<std::string> lines = lines_of(text);
    if (lines.size() > max_lines) throw refuse("the file is too long; the limit is 500 lines");
    for (std::string& line : lines) {
        if (line.size() > max_line_length) throw refuse("a line is longer than 1,000 characters");
        line = tidy(line);
    }

    std::vector<TomlEntry> entries;
    toml::parse_result result = toml::parse(join(lines));
    while (!result) {
        if (entries.size() == max_slips)
            throw refuse("the file is damaged: most of it is not TOML");
        // An open quote or bracket is noticed late. The slip is where the text last made sense.
        auto slip = std::clamp<std::size_t>(result.error().source().begin.line, 1, lines.size());
        while (!toml::parse(join(std::span(lines).first(slip - 1)))) --slip;
        std::string& line = lines[slip - 1];
        const int number = static_cast<int>(slip);
        entries.push_back({lower_case(trim(line.substr(0, line.find_first_of("=:")))),
                           {},
                           number,
                           number,
                           static_cast<int>(line.size())});
        line.clear();
        result = toml::parse(join(lines));
    }

    for (const auto& [key, node] : result.table()) {
        entries.push_back({lower_case(key.str()), convert(node),
                           static_cast<int>(key.source().begin.line),
                           static_cast<int>(node.source().end.line),
                           static_cast<int>(node.source().end.column) - 1});
    }
    std::ranges::sort(entries, {}, &TomlEntry::line);
    return entries;
}

std::string with_toml_value(std::string_view text, std::string_view key, const TomlValue& value) {
    std::vector<std::string> lines = lines_of(text);
    std::vector<TomlEntry> entries = parse_toml(text, "");
    const auto is_table = [](const std::string& line) { return trim(line).starts_with('['); };
    const std::string setting = fmt::format("{} = {}", key, format_value(value));

    const auto old = std::ranges::find(entries, key, &TomlEntry::key);
    const auto first_table = std::ranges::find_if(lines, is_table);
    if (old == entries.end() || old->line > first_table - lines.begin()) {
        lines.insert(first_table, setting);
    } else {
        const auto first = lines.begin() + old->line - 1;
        const auto last = lines.begin() + std::max(old->line, old->last_line) - 1;
        const std::u32string tail = code_points(*last);
        const auto comment = std::min(static_cast<std::size_t>(old->end_column), tail.size());
        *last = setting + to_utf8(tail.substr(comment));
        lines.erase(first, last);
    }
    return join(lines, text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n");
}

}  // namespace serpiente
