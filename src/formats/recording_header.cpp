#include "formats/recording_header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <ranges>
#include <utility>

#include "formats/enum_names.hpp"
#include "formats/twist_list.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_header_keys = 1000;
constexpr std::size_t longest_key = 64;  // A longer key is unknown, so its start will do.

std::string look_name(SnakeStyle look) {
    return fmt::format("{}/{}", snake_color_names.at(static_cast<std::size_t>(look.color)),
                       snake_pattern_names.at(static_cast<std::size_t>(look.pattern)));
}

/// A colour or a pattern that is not known is the usual one.
SnakeStyle parse_look(std::string_view text) {
    const auto index = [](const auto& names, std::string_view name) {
        return (std::ranges::find(names, name) - names.begin()) % std::ssize(names);
    };
    const std::size_t slash = text.find('/');
    return {static_cast<SnakeColor>(index(snake_color_names, text.substr(0, slash))),
            static_cast<SnakePattern>(index(snake_pattern_names, text.substr(slash + 1)))};
}

class HeaderReader {
public:
    explicit HeaderReader(LineReader& lines) : lines_(lines) { recording_.source = lines.source; }

    Recording read() && {
        read_magic();
        for (std::string_view line = lines_.next(); line != "begin"; line = lines_.next()) {
            if (lines_.rest.empty())
                lines_.fail("the file ends inside its header, before the line 'begin'");
            if (!line.empty()) read_line(line);
        }
        read_setup();
        read_labels();
        return std::move(recording_);
    }

private:
    struct Field {
        std::string_view value;
        int line = 0;
    };

    void read_magic() {
        std::string_view line;
        while (line.empty() && !lines_.rest.empty()) line = lines_.next();
        const auto version = line.starts_with(recording_magic)
                                 ? parse_number<unsigned>(line.substr(recording_magic.size()))
                                 : std::nullopt;
        if (!version || *version == 0) {
            lines_.fail(Message("this is not a recording, which begins with 'serpiente replay 1'")
                            .or_summary(translatable("this is not a recording")));
        }
        refuse_if_newer("format", *version, recording_version);
        recording_.header.has_notes = *version > 1;
    }

    void refuse_if_newer(std::string_view what, std::uint64_t version, unsigned known) const {
        if (version <= known) return;
        lines_.fail(
            Message(
                fmt::format("this recording has {0} version {1}, from a newer Serpiente; this one "
                            "reads {0} version {2}, so update it to open the file",
                            what, version, known))
                .or_summary(newer_file()));
    }

    /// A later line replaces an earlier one with the same key, but for `grid`, `player` and `bot`.
    void read_line(std::string_view line) {
        const auto equals = line.find('=');
        if (equals == std::string_view::npos)
            lines_.fail(in_quotes(line) + " is not 'key = value' or 'begin'");
        const std::string key = lower_case(trim(line.substr(0, equals)).substr(0, longest_key));
        const std::string_view value = trim(line.substr(equals + 1));

        if (key == "grid") {
            if (rows_.size() == Maze::max_side) lines_.fail("the grid has more than 512 rows");
            if (value.size() > Maze::max_side) lines_.fail("this row has more than 512 cells");
            rows_.emplace_back(value);
        } else if (key == "player") {
            auto& players = recording_.header.players;
            if (players.size() == max_snakes) lines_.fail("there are more than 6 players");
            players.push_back(printable_label(value));
        } else if (key == "bot") {
            auto& bots = recording_.header.bots;
            if (bots.size() < max_snakes) bots.push_back(printable_label(value));
        } else {
            fields_[key] = {value, lines_.line};
            if (fields_.size() > max_header_keys)
                lines_.fail("the header has more than 1,000 keys");
        }
    }

    void read_labels() {
        GameHeader& header = recording_.header;
        header.rule_set = printable_label(fields_["rules"].value);
        header.maze_name = printable_label(fields_["maze"].value);
        recording_.mode_name = printable_label(fields_["mode"].value);
        header.mode = parse_mode(recording_.mode_name);
        recording_.title = printable_label(fields_["title"].value);
        header.level = printable_label(fields_["level"].value);
        header.date = printable_label(fields_["date"].value);
        header.autopilot = recording_.assisted = fields_["autopilot"].value == "1";
        recording_.stopped = fields_["stopped"].value == "1";
        for (const auto name : list("rivals")) header.rivals.push_back(parse_strength(name));
        // Unknown keys are allowed, so in a game of another mode `bot` may mean anything.
        if (header.mode != Mode::bots || header.people() < 0) header.bots.clear();
        for (const auto word : list("controls")) header.controls.push_back(label_number(word));
        for (const auto word : list("wins")) header.wins.push_back(label_number(word));
        header.wins_needed = label_number(fields_["wins-needed"].value);
        if (header.mode != Mode::online) return;
        for (const auto word : list("looks")) header.looks.push_back(parse_look(trim(word)));
    }

    /// A label that has at most one word for each snake.
    std::vector<std::string_view> list(const char* key) {
        const std::string_view text = fields_[key].value;
        if (text.empty()) return {};
        const auto snakes = recording_.header.setup.snakes;
        if (std::ranges::count(text, ',') >= snakes)
            lines_.fail_at(fields_[key].line,
                           fmt::format("{} lists more than the {} snakes", key, snakes));
        return split(text, ',');
    }

    static int label_number(std::string_view word) {
        return parse_number<std::uint16_t>(trim(word)).value_or(0);
    }

    void read_setup() {
        constexpr auto any = std::numeric_limits<std::uint64_t>::max();
        const auto version = number<std::uint64_t>("rules-version", 1, any);
        refuse_if_newer("rules", version, rules_version);

        Setup& setup = recording_.header.setup;
        for (const RuleField& rule : rule_table) {
            // Unknown keys are allowed, so in an older file this key does not mean the rule.
            if (std::cmp_greater(rule.version, version)) continue;
            if (rule.version > 1 && !fields_.contains(rule.key)) continue;
            rule.set(setup.rules, rule.is_twists() ? twists(rule.key).bits
                                                   : number(rule.key, rule.least, rule.most));
        }
        setup.seed = number<std::uint64_t>("seed", 0, any);
        setup.snakes = number("snakes", 1, max_snakes);
        try {
            setup.maze = std::make_shared<Maze>(std::move(rows_));
        } catch (const MazeError& error) {
            lines_.fail(fmt::format("the 'grid' lines above are not a maze: {}", error.what()));
        }
    }

    [[nodiscard]] TwistSet twists(std::string_view key) const {
        const Field& field = fields_.find(key)->second;
        try {
            return parse_twists(field.value);
        } catch (const Error& error) {
            lines_.fail_at(field.line, error.message().or_summary(newer_file()));
        }
    }

    template <typename Number>
    [[nodiscard]] Number number(std::string_view key, Number least, Number most) const {
        const auto field = fields_.find(key);
        if (field == fields_.end())
            lines_.fail(fmt::format("the header has no line '{} = ...'", key));
        const auto value = parse_number<Number>(field->second.value);
        if (value && *value >= least && *value <= most) return *value;
        lines_.fail_at(field->second.line,
                       fmt::format("{} is {}; it must be a whole number from {} to {}", key,
                                   in_quotes(field->second.value), least, most));
    }

    LineReader& lines_;
    std::vector<std::string> rows_;
    std::map<std::string, Field, std::less<>> fields_;
    Recording recording_;
};

}  // namespace

Recording read_recording_header(LineReader& lines) { return HeaderReader(lines).read(); }

std::string format_header(const GameHeader& header) {
    std::string text =
        fmt::format("{}{}\n", recording_magic, header.has_notes ? recording_version : 1);
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("{} = {}\n", key, value);
    };
    const auto label = [&](std::string_view key, const std::string& value) {
        if (!value.empty()) add(key, printable(value));
    };

    const auto list = [&](std::string_view key, const auto& values) {
        if (!values.empty()) add(key, fmt::format("{}", fmt::join(values, ",")));
    };

    const Setup& setup = header.setup;
    label("date", header.date);
    add("mode", traits_of(header.mode).name);
    label("level", header.level);
    for (const std::string& player : header.players) add("player", printable(player));
    for (const std::string& bot : header.bots) add("bot", printable(bot));
    if (header.autopilot) add("autopilot", 1);
    list("rivals", header.rivals | std::views::transform(strength_name));
    list("looks", header.looks | std::views::transform(look_name));
    list("controls", header.controls);
    list("wins", header.wins);
    if (header.wins_needed > 0) add("wins-needed", header.wins_needed);
    label("rules", header.rule_set);
    add("rules-version", version_needed(setup.rules));
    for (const bool flags : {false, true}) {  // The numbers come first, and then the flags.
        for (const RuleField& rule : rule_table) {
            if (!rule.is_stored(setup.rules) || rule.is_flag() != flags) continue;
            add(rule.key, rule.is_twists() ? format_twists(setup.rules.twists)
                                           : std::to_string(rule.get(setup.rules)));
        }
    }
    add("seed", setup.seed);
    add("snakes", setup.snakes);
    label("maze", header.maze_name);
    for (const std::string& row : setup.maze->rows()) add("grid", row);
    return text + "begin\n";
}

std::string with_title(std::string_view text, std::string_view title) {
    std::string header;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const std::string_view line = take_line(rest);
        if (trim(line) == "begin") break;
        const auto field = parse_key_value(line);
        if (!field || field->key != "title") header += text.substr(0, text.size() - rest.size());
    }
    if (!title.empty()) header += fmt::format("title = {}\n", printable(title));
    return header.append(text);
}

}  // namespace serpiente
