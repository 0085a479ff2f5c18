#include "formats/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/words.hpp"

namespace serpiente {
namespace {

constexpr std::string_view magic = "serpiente replay ";

struct NumberRule {
    std::string_view key;
    int Rules::* member;
    int least;
    int most;
};

constexpr std::array number_rules{
    NumberRule{"food-size", &Rules::food_size, 1, 2},
    NumberRule{"foods", &Rules::foods, 1, max_foods},
    NumberRule{"growth", &Rules::growth, 1, max_growth},
    NumberRule{"points", &Rules::points, 1, 1'000'000},
    NumberRule{"speed", &Rules::speed, 1, max_speed},
    NumberRule{"step-ms", &Rules::step_ms, 1, 10'000},
    NumberRule{"goal", &Rules::goal, 0, std::numeric_limits<int>::max()},
    NumberRule{"step-limit", &Rules::step_limit, 0, std::numeric_limits<int>::max()},
};

struct FlagRule {
    std::string_view key;
    bool Rules::* member;
};

constexpr std::array flag_rules{FlagRule{"extras", &Rules::extras},
                                FlagRule{"tail-is-free", &Rules::tail_is_free}};

/// A record that stops short. That is an error, unless it is where the file was cut.
class Incomplete : public Error {
public:
    using Error::Error;
};

bool begins_a_record(std::string_view text) {
    constexpr std::array<std::string_view, 5> kinds{"turns", "check", "end", "rewind", "assist"};
    return std::ranges::any_of(kinds, [&](auto kind) { return kind.starts_with(text); });
}

/// What `spell` makes of each value, with commas between.
std::string joined(const auto& values, auto spell) {
    std::string text;
    for (const auto& value : values) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", std::invoke(spell, value));
    }
    return text;
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, std::string_view source)
        : start_(text.data()), text_(text) {
        recording_.source = source;
    }

    Recording read() && {
        read_magic();
        read_header();
        whole_up_to(text_);
        while (!text_.empty()) {
            const bool cut = text_.find_first_of("\r\n") == std::string_view::npos;
            try {
                read_record(next_line(), cut);
                whole_up_to(text_);
            } catch (const Incomplete&) {
                if (!trim(text_).empty()) throw;
            }
        }
        return std::move(recording_);
    }

private:
    struct Field {
        std::string value;
        int line = 0;
    };

    template <typename Fault = Error>
    [[noreturn]] void fail(std::string_view message) const {
        throw Fault(located(recording_.source, line_, message));
    }

    /// Notes that all before `rest`, a part of the text, is whole records.
    void whole_up_to(std::string_view rest) {
        recording_.whole_size = static_cast<std::size_t>(rest.data() - start_);
    }

    std::string_view next_line() {
        ++line_;
        return trim(take_line(text_));
    }

    void read_magic() {
        std::string_view line;
        while (line.empty() && !text_.empty()) line = next_line();
        const auto version = line.starts_with(magic)
                                 ? parse_number<unsigned>(line.substr(magic.size()))
                                 : std::nullopt;
        if (!version || *version == 0) {
            fail("this is not a recording, which begins with 'serpiente replay 1'");
        }
        refuse_if_newer("format", *version, recording_version);
    }

    void refuse_if_newer(std::string_view what, std::uint64_t version, unsigned known) const {
        if (version <= known) return;
        fail(
            fmt::format("this recording has {0} version {1}, from a newer Serpiente; this one "
                        "reads {0} version {2}, so update it to open the file",
                        what, version, known));
    }

    void read_header() {
        GameHeader& header = recording_.header;
        std::vector<std::string> rows;
        for (std::string_view line = next_line(); line != "begin"; line = next_line()) {
            if (text_.empty()) fail("the file ends inside its header, before the line 'begin'");
            if (line.empty()) continue;
            auto entry = parse_key_value(line);
            if (!entry) fail(in_quotes(line) + " is not 'key = value' or 'begin'");
            if (entry->key == "grid") {
                if (rows.size() == Maze::max_side) fail("the grid has more than 512 rows");
                rows.push_back(std::move(entry->value));
            } else if (entry->key == "player") {
                if (header.players.size() == max_snakes) fail("there are more than 6 players");
                header.players.push_back(printable(entry->value));
            } else {
                fields_[entry->key] = {std::move(entry->value), line_};
            }
        }
        read_setup(std::move(rows));
        header.rule_set = printable(fields_["rules"].value);
        header.maze_name = printable(fields_["maze"].value);
        header.mode = printable(fields_["mode"].value);
        header.level = printable(fields_["level"].value);
        header.date = printable(fields_["date"].value);
        header.autopilot = recording_.assisted = fields_["autopilot"].value == "1";
        recording_.stopped = fields_["stopped"].value == "1";
        for (const auto name : list("rivals")) header.rivals.push_back(parse_strength(name));
        for (const auto word : list("controls")) header.controls.push_back(label_number(word));
        for (const auto word : list("wins")) header.wins.push_back(label_number(word));
        header.wins_needed = label_number(fields_["wins-needed"].value);
    }

    /// A label that has at most one word for each snake.
    std::vector<std::string_view> list(const char* key) {
        const std::string& text = fields_[key].value;
        if (text.empty()) return {};
        const auto snakes = recording_.header.setup.snakes;
        if (std::ranges::count(text, ',') >= snakes) {
            throw Error(located(recording_.source, fields_[key].line,
                                fmt::format("{} lists more than the {} snakes", key, snakes)));
        }
        return split(text, ',');
    }

    static int label_number(std::string_view word) {
        return parse_number<std::uint16_t>(trim(word)).value_or(0);
    }

    void read_setup(std::vector<std::string> rows) {
        constexpr auto any = std::numeric_limits<std::uint64_t>::max();
        refuse_if_newer("rules", number<std::uint64_t>("rules-version", 1, any), rules_version);

        Setup& setup = recording_.header.setup;
        for (const auto& [key, member, least, most] : number_rules) {
            setup.rules.*member = number(key, least, most);
        }
        for (const auto& [key, member] : flag_rules) setup.rules.*member = number(key, 0, 1) == 1;
        setup.seed = number<std::uint64_t>("seed", 0, any);
        setup.snakes = number("snakes", 1, max_snakes);
        try {
            setup.maze = std::make_shared<Maze>(std::move(rows));
        } catch (const MazeError& error) {
            fail(fmt::format("the 'grid' lines above are not a maze: {}", error.what()));
        }
    }

    template <typename Number>
    [[nodiscard]] Number number(std::string_view key, Number least, Number most) const {
        const auto field = fields_.find(key);
        if (field == fields_.end()) fail(fmt::format("the header has no line '{} = ...'", key));
        const auto value = parse_number<Number>(field->second.value);
        if (value && *value >= least && *value <= most) return *value;
        throw Error(located(recording_.source, field->second.line,
                            fmt::format("{} is {}; it must be a whole number from {} to {}", key,
                                        in_quotes(field->second.value), least, most)));
    }

    /// `cut` says that no newline follows, so a last word might have gone on.
    void read_record(std::string_view line, bool cut) {
        if (line.empty()) return;
        const std::string_view kind = line.substr(0, line.find(' '));
        const std::string_view rest = trim(line.substr(kind.size()));
        if (rest.empty() && begins_a_record(kind)) fail<Incomplete>("the record stops short");
        if (cut && kind == "rewind") fail<Incomplete>("the record stops short");

        if (kind == "rewind") {
            read_rewind(rest);
        } else if (!recording_.result.empty()) {
            fail("only a 'rewind' may follow the 'end' of a game");
        } else if (kind == "turns") {
            read_turns(rest);
        } else if (kind == "check") {
            read_check(rest);
        } else if (kind == "end") {
            read_end(rest);
        } else if (kind == "assist") {
            recording_.assisted = true;
        } else {
            fail(in_quotes(kind) + " is not turns, check, end, rewind or assist");
        }
    }

    void read_turns(std::string_view text) {
        const auto snakes = static_cast<std::size_t>(recording_.header.setup.snakes);
        while (!text.empty()) {
            const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
            const std::string_view letters = text.substr(digits.size(), snakes);
            if (letters.size() < snakes) fail<Incomplete>("the last turn lacks a letter");
            text.remove_prefix(digits.size() + snakes);

            const int wait =
                digits.empty() ? 1 : parse_number<int>(digits).value_or(max_recorded_steps + 1);
            if (wait == 0) fail("a turn comes at least 1 step after the one before");
            if (wait > max_recorded_steps - recording_.steps) {
                fail("the game is longer than the limit of 10,000,000 steps");
            }
            Recording::Turn turn{.step = recording_.steps += wait};
            for (std::size_t i = 0; i < snakes; ++i) {
                const auto command = parse_command(letters[i]);
                if (!command) {
                    fail(in_quotes(letters) + " is not a turn: U, R, D, L or '.' for each snake");
                }
                turn.commands.at(i) = *command;
            }
            if (turn.commands != Commands{}) recording_.turns.push_back(turn);
            whole_up_to(text);
        }
    }

    void read_check(std::string_view text) {
        const auto words = split(text, ' ');
        if (words.size() != 2) fail<Incomplete>("a check is 'check STEP CHECKSUM'");
        const std::uint32_t sum = checksum(words[1]);
        if (parse_number<int>(words[0]) != recording_.steps) {
            fail(fmt::format("this check is for step {}, but the turns above it reach step {}",
                             in_quotes(words[0]), recording_.steps));
        }
        recording_.checks.push_back({recording_.steps, sum, line_});
    }

    void read_end(std::string_view text) {
        constexpr std::string_view label = " check=";
        const auto place = text.rfind(label);
        if (place == std::string_view::npos) fail<Incomplete>("the 'end' has no 'check='");
        const std::uint32_t sum = checksum(text.substr(place + label.size()));
        recording_.checks.push_back({recording_.steps, sum, line_});
        recording_.result = text.substr(0, place);
    }

    void read_rewind(std::string_view text) {
        const int step = parse_number<int>(text).value_or(-1);
        if (step < 0 || step >= recording_.steps) {
            fail(fmt::format("a rewind goes to a step before {}", recording_.steps));
        }
        const auto drop_later = [&](auto& records) {
            while (!records.empty() && records.back().step > step) records.pop_back();
        };
        drop_later(recording_.turns);
        drop_later(recording_.checks);
        recording_.steps = step;
        recording_.result.clear();
        recording_.assisted = true;
    }

    [[nodiscard]] std::uint32_t checksum(std::string_view digits) const {
        constexpr std::string_view rule = "a checksum is 8 hexadecimal digits";
        if (digits.size() < 8) fail<Incomplete>(rule);
        const auto sum = parse_number<std::uint32_t>(digits, 16);
        if (!sum || digits.size() > 8) fail(rule);
        return *sum;
    }

    const char* start_;
    std::string_view text_;
    int line_ = 0;
    std::map<std::string, Field, std::less<>> fields_;
    Recording recording_;
};

}  // namespace

Recording parse_recording(std::string_view bytes, std::string_view source) {
    const std::string text = decode_text(bytes);
    // After a power cut, the blocks that never reached the disk read as NULs.
    return RecordingReader(std::string_view(text).substr(0, text.find('\0')), source).read();
}

std::string format_header(const GameHeader& header) {
    std::string text = fmt::format("{}{}\n", magic, recording_version);
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("{} = {}\n", key, value);
    };
    const auto label = [&](std::string_view key, const std::string& value) {
        if (!value.empty()) add(key, printable(value));
    };

    const Setup& setup = header.setup;
    label("date", header.date);
    label("mode", header.mode);
    label("level", header.level);
    for (const std::string& player : header.players) add("player", printable(player));
    if (header.autopilot) add("autopilot", 1);
    label("rivals", joined(header.rivals, strength_name));
    label("controls", joined(header.controls, std::identity()));
    label("wins", joined(header.wins, std::identity()));
    if (header.wins_needed > 0) add("wins-needed", header.wins_needed);
    label("rules", header.rule_set);
    add("rules-version", rules_version);
    for (const NumberRule& rule : number_rules) add(rule.key, setup.rules.*rule.member);
    for (const FlagRule& rule : flag_rules) add(rule.key, int{setup.rules.*rule.member});
    add("seed", setup.seed);
    add("snakes", setup.snakes);
    label("maze", header.maze_name);
    for (const std::string& row : setup.maze->rows()) add("grid", row);
    return text + "begin\n";
}

std::string end_record(const Game& game) {
    return fmt::format("end {} check={:08x}", result_text(game), game.checksum());
}

std::string result_text(const Game& game) {
    return fmt::format("{} step={} score={} length={}", status_name(game.status()), game.steps(),
                       joined(game.snakes(), &Snake::score), joined(game.snakes(), &Snake::length));
}

}  // namespace serpiente
