#include "bots/bot_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "bots/built_in_bot.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

#ifdef _WIN32
constexpr bool backslash_escapes = false;  // It divides folders.
#else
constexpr bool backslash_escapes = true;
#endif

/// Any of these alone would take the game's lines for its program.
constexpr auto interpreters = std::to_array<std::string_view>(
    {"python", "python3", "py", "node", "ruby", "perl", "java", "sh", "bash"});

/// Blanks divide words, except within either kind of quotes or after a backslash. Nothing else is
/// special.
std::vector<std::string> split_command(std::string_view text) {
    std::vector<std::string> words;
    bool in_word = false;
    std::string_view quote;  // The one that is open, if any.
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote.empty() && (c == ' ' || c == '\t' || c == '\n')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();

        const std::string_view next = text.substr(i + 1, 1);
        const bool can_escape =
            quote.empty() ? !next.empty() : quote == "\"" && (next == "\"" || next == "\\");
        if (backslash_escapes && c == '\\' && can_escape) {
            words.back() += text[++i];
        } else if (quote.starts_with(c)) {
            quote = {};
        } else if (quote.empty() && (c == '"' || c == '\'')) {
            quote = text.substr(i, 1);
        } else {
            words.back() += c;
        }
    }
    if (!quote.empty()) throw Error(in_quotes(text) + " opens a quotation and does not close it");
    return words;
}

/// The last part of the first word that looks like a file's name, as in `python3 bots/mine.py`, or
/// else of the first word.
std::string name_of_command(const std::vector<std::string>& words) {
    const auto last_part = [](const std::string& word) {
        return word.substr(word.find_last_of("/\\") + 1);
    };
    const auto looks_like_script = [&](const std::string& word) {
        const std::string file = last_part(word);
        const std::size_t dot = file.rfind('.');
        return !word.starts_with('-') && file.find_first_of(" =;") == std::string::npos &&
               dot != std::string::npos && dot + 1 < file.size() && file[dot + 1] > '9' &&
               !lower_case(file).ends_with(".exe");
    };
    const auto script = std::ranges::find_if(words, looks_like_script);
    return last_part(script == words.end() ? words.front() : *script);
}

}  // namespace

BotSpec parse_bot_spec(std::string_view argument) {
    // An `=` after any of these belongs to an address, a path or an option.
    std::string_view text = trim(argument);
    const std::size_t name_end = text.find_first_of("= \t/\\:'\"");
    std::string name;
    if (name_end != std::string_view::npos && text[name_end] == '=') {
        name = text.substr(0, name_end);
        text = trim(text.substr(name_end + 1));
    }
    if (text.empty()) throw Error(in_quotes(argument) + " names no bot");

    BotSpec spec{.name = std::string(text), .text = std::string(text)};
    if (is_web_address(text)) {
        spec.kind = BotSpec::Kind::server;
        spec.address = parse_web_address(text);
        spec.name = spec.address.authority + spec.address.path;
    } else if (std::ranges::count(built_in_bot_names, text) == 0) {
        spec.kind = BotSpec::Kind::command;
        spec.words = split_command(text);
        if (std::ranges::count(interpreters, text) > 0)
            throw Error(fmt::format(
                R"({0} alone is no bot; put the whole command in quotes: "{0} FILE")", text));
        spec.name = name_of_command(spec.words);
    }
    spec.name =
        first_characters(printable(name.empty() ? spec.name : name), BotSpec::max_name_characters);
    if (trim(spec.name).empty()) spec.name = "bot";
    return spec;
}

std::vector<BotSpec> parse_bot_specs(std::span<const std::string> arguments) {
    std::vector<BotSpec> specs;
    for (const std::string& argument : arguments) specs.push_back(parse_bot_spec(argument));

    // Two versions of one script differ in their folders or their options, so those are shown.
    const std::vector<BotSpec> as_given = specs;
    for (BotSpec& spec : specs) {
        const auto is_other_version = [&](const BotSpec& other) {
            return other.name == spec.name && other.text != spec.text;
        };
        const bool is_named_by_script =
            spec.kind == BotSpec::Kind::command && spec.name == name_of_command(spec.words);
        if (is_named_by_script && count_characters(spec.text) <= BotSpec::max_name_characters &&
            std::ranges::any_of(as_given, is_other_version))
            spec.name = printable(spec.text);
    }

    std::set<std::string> names;
    for (BotSpec& spec : specs) {
        const std::string wanted = spec.name;
        for (int number = 2; !names.insert(spec.name).second; ++number)
            spec.name = fmt::format("{}-{}", wanted, number);
    }
    return specs;
}

}  // namespace serpiente
