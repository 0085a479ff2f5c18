#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>

#include "formats/text.hpp"

// The kinds of option that commands take. Each checks its value, and stores it in `target`.

namespace serpiente {

inline CLI::Option* add_text(CLI::App& app, const char* name, const char* kind, const char* summary,
                             const std::function<void(const std::string&)>& take) {
    return app.add_option_function<std::string>(name, take, summary)->type_name(kind);
}

inline CLI::Option* add_path(CLI::App& app, const char* name, const char* summary,
                             std::string& target) {
    return add_text(app, name, "FILE", summary, [&target, name](const std::string& path) {
        if (path.empty()) throw CLI::ValidationError(name, "the file's name is empty");
        target = path;
    });
}

/// Numbers are plain decimal: CLI11's own reader takes 010 for eight and wraps -1 around.
template <typename Number>
CLI::Option* add_number(CLI::App& app, const char* name, const char* summary, auto& target,
                        Number least, Number most) {
    return add_text(app, name, "N", summary, [&target, name, least, most](const std::string& text) {
        const auto number = parse_number<Number>(text);
        if (!number || *number < least || *number > most) {
            throw CLI::ValidationError(name, fmt::format("{} is not a whole number from {} to {}",
                                                         in_quotes(text), least, most));
        }
        target = Number{*number};
    });
}

void add_word(CLI::App& app, const char* name, const std::string& words, const char* summary,
              auto& target) {
    add_text(app, name, words.c_str(), summary, [&target, name, words](const std::string& text) {
        if (std::ranges::count(split(words, '|'), lower_case(text)) == 0) {
            throw CLI::ValidationError(name,
                                       fmt::format("{} is not one of {}", in_quotes(text), words));
        }
        target = lower_case(text);
    });
}

/// False too if the command has no such option.
inline bool is_given(const CLI::App& command, const char* name) {
    const CLI::Option* option = command.get_option_no_throw(name);
    return option != nullptr && option->count() > 0;
}

/// Throws if `option` was given with any of the `others`.
inline void refuse_together(const CLI::App& command, const char* option,
                            std::initializer_list<const char*> others) {
    for (const char* other : others) {
        if (is_given(command, option) && is_given(command, other))
            throw CLI::ExcludesError(option, other);
    }
}

}  // namespace serpiente
