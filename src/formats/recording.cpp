#include "formats/recording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "formats/enum_names.hpp"
#include "formats/recording_header.hpp"
#include "formats/wrong_file_type.hpp"

namespace serpiente {
namespace {

/// A record that stops short. That is an error, unless it is where the file was cut.
class Incomplete : public Error {
public:
    using Error::Error;
};

bool begins_a_record(std::string_view text) {
    constexpr std::array<std::string_view, 6> kinds{"turns",  "check",  "end",
                                                    "rewind", "assist", "note"};
    return std::ranges::any_of(kinds, [&](auto kind) { return kind.starts_with(text); });
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, std::string_view source)
        : start_(text.data()), lines_{text, source}, recording_(read_recording_header(lines_)) {}

    Recording read() && {
        mark_whole_up_to(lines_.rest);
        while (!lines_.rest.empty()) {
            const std::string_view before = lines_.rest;
            const std::string_view line = lines_.next();
            const bool cut = lines_.rest.empty() && before.back() != '\n' && before.back() != '\r';
            try {
                read_record(line, cut);
                mark_whole_up_to(lines_.rest);
            } catch (const Incomplete&) {
                if (!trim(lines_.rest).empty()) throw;
            }
        }
        return std::move(recording_);
    }

private:
    /// Notes that all before `rest`, a part of the text, is whole records.
    void mark_whole_up_to(std::string_view rest) {
        recording_.whole_size = static_cast<std::size_t>(rest.data() - start_);
    }

    /// `cut` says that no newline follows, so a last word might have gone on.
    void read_record(std::string_view line, bool cut) {
        if (line.empty()) return;
        const std::string_view kind = line.substr(0, line.find(' '));
        const std::string_view rest = trim(line.substr(kind.size()));
        if ((rest.empty() && begins_a_record(kind)) ||
            (cut && (kind == "rewind" || kind == "note")))
            lines_.fail<Incomplete>("the record stops short");

        if (kind == "rewind") {
            read_rewind(rest);
        } else if (!recording_.result.empty()) {
            lines_.fail("only a 'rewind' may follow the 'end' of a game");
        } else if (kind == "turns") {
            read_turns(rest);
        } else if (kind == "check") {
            read_check(rest);
        } else if (kind == "end") {
            read_end(rest);
        } else if (kind == "assist") {
            recording_.assisted = true;
        } else if (kind == "note" && recording_.header.has_notes) {
            read_note(rest);
        } else {
            lines_.fail(in_quotes(kind) + " is not turns, check, end, rewind or assist");
        }
    }

    void read_turns(std::string_view text) {
        const auto snakes = static_cast<std::size_t>(recording_.header.setup.snakes);
        while (!text.empty()) {
            const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
            const std::string_view letters = text.substr(digits.size(), snakes);
            if (letters.size() < snakes) lines_.fail<Incomplete>("the last turn lacks a letter");
            text.remove_prefix(digits.size() + snakes);

            const int wait =
                digits.empty() ? 1 : parse_number<int>(digits).value_or(max_recorded_steps + 1);
            if (wait == 0) lines_.fail("a turn comes at least 1 step after the one before");
            if (wait > max_recorded_steps - recording_.steps)
                lines_.fail("the game is longer than the limit of 10,000,000 steps");
            Recording::Turn turn{.step = recording_.steps += wait};
            for (std::size_t i = 0; i < snakes; ++i) {
                const auto command = parse_command(letters[i]);
                if (!command) {
                    lines_.fail(in_quotes(letters) +
                                " is not a turn: U, R, D, L or '.' for each snake");
                }
                turn.commands.at(i) = *command;
            }
            if (turn.commands != Commands{}) recording_.turns.push_back(turn);
            mark_whole_up_to(text);
        }
    }

    void read_check(std::string_view text) {
        const std::string_view step = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.find_first_not_of(' ', step.size()), text.size()));
        if (text.empty() || text.find(' ') != std::string_view::npos)
            lines_.fail<Incomplete>("a check is 'check STEP CHECKSUM'");
        const std::uint32_t sum = read_checksum(text);
        if (parse_number<int>(step) != recording_.steps) {
            lines_.fail(
                fmt::format("this check is for step {}, but the turns above it reach step {}",
                            in_quotes(step), recording_.steps));
        }
        recording_.checks.push_back({recording_.steps, sum, lines_.line});
    }

    void read_end(std::string_view text) {
        constexpr std::string_view label = " check=";
        const auto place = text.rfind(label);
        if (place == std::string_view::npos) lines_.fail<Incomplete>("the 'end' has no 'check='");
        const std::uint32_t sum = read_checksum(text.substr(place + label.size()));
        recording_.checks.push_back({recording_.steps, sum, lines_.line});
        recording_.result = printable_label(text.substr(0, place));
    }

    /// A note is about the step after those that the turns above it reach.
    void read_note(std::string_view text) {
        const std::string_view number = text.substr(0, text.find(' '));
        const int snake = parse_number<int>(number).value_or(-1);
        if (snake < 0 || snake >= recording_.header.setup.snakes)
            lines_.fail("a note is 'note SNAKE TEXT', with snakes counted from 0");
        auto& notes = recording_.notes;
        if (notes.size() == max_notes) lines_.fail("there are more than 1,000,000 notes");
        const std::string_view said = trim(text.substr(number.size()));
        notes.push_back({recording_.steps + 1, snake_id(snake), printable_note(said)});
    }

    void read_rewind(std::string_view text) {
        const int step = parse_number<int>(text).value_or(recording_.steps);
        if (step < 0 || step >= recording_.steps)
            lines_.fail(fmt::format("a rewind goes to a step before {}", recording_.steps));
        const auto drop_later = [&](auto& records) {
            while (!records.empty() && records.back().step > step) records.pop_back();
        };
        drop_later(recording_.turns);
        drop_later(recording_.checks);
        drop_later(recording_.notes);
        recording_.steps = step;
        recording_.result.clear();
        recording_.assisted = true;
    }

    [[nodiscard]] std::uint32_t read_checksum(std::string_view digits) const {
        constexpr std::string_view rule = "a checksum is 8 hexadecimal digits";
        if (digits.size() < 8) lines_.fail<Incomplete>(rule);
        const auto sum = parse_number<std::uint32_t>(digits, 16);
        if (!sum || digits.size() > 8) lines_.fail(rule);
        return *sum;
    }

    const char* start_;
    LineReader lines_;
    Recording recording_;
};

Recording read_recording(std::string_view text, std::string_view source) {
    // After a power cut, the blocks that never reached the disk read as NULs.
    return RecordingReader(text.substr(0, text.find('\0')), source).read();
}

}  // namespace

Recording parse_recording(std::string_view bytes, std::string_view source) {
    try {
        if (const auto text = view_as_utf8(bytes)) return read_recording(*text, source);
        if (bytes.size() > max_converted_recording_bytes) {
            throw Error(located(
                source, 0,
                translatable(
                    "the limit for a recording that is not UTF-8 is 32 MiB; save it as UTF-8")));
        }
        return read_recording(decode_text(bytes), source);
    } catch (const Error&) {
        if (const auto cause = explain_wrong_recording(bytes, source)) throw Error(*cause);
        throw;
    }
}

std::string printable_note(std::string_view text) {
    return printable(first_characters(text, max_note_characters));
}

std::string end_record(const Game& game) {
    return fmt::format("end {} check={:08x}", result_text(game), game.checksum());
}

std::string result_text(const Game& game) {
    const auto scores = game.steered_snakes() | std::views::transform(&Snake::score);
    const auto lengths = game.steered_snakes() | std::views::transform(&Snake::length);
    return fmt::format("{} step={} score={} length={}", status_name(game.status()), game.steps(),
                       fmt::join(scores, ","), fmt::join(lengths, ","));
}

}  // namespace serpiente
