#include "formats/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/enum_names.hpp"
#include "formats/recording.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t line_width = 60;  // With one more turn, still short enough for any mailer.

}  // namespace

Recorder::Recorder(const Game& game) : snakes_(game.steered_snakes().size()) { start_from(game); }

void Recorder::record_step(const Game& game) {
    if (game.steps() == steps_ || game.steps() > max_recorded_steps) return;
    steps_ = game.steps();

    Commands turns{};
    game.events().each<Turned>([&](const Turned& turn) { turns[turn.snake] = turn.command; });
    if (turns != Commands{}) write_turn(turns);

    if (!game.running()) {
        record_progress();
        write_line(end_record(game));
        checked_ = steps_;
    } else if (steps_ % steps_per_check == 0) {
        record_check(game);
    }
}

void Recorder::record_note(SnakeId snake, std::string_view text) {
    text = trim(first_characters(text, max_note_characters));
    if (text.empty() || steps_ == max_recorded_steps) return;
    const std::string line = fmt::format("note {} {}", int{snake}, printable(text));
    note_bytes_ = std::min(note_bytes_ + line.size(), max_note_bytes);
    if (note_bytes_ == max_note_bytes) return;
    record_progress();
    write_line(line);
}

void Recorder::record_progress() {
    if (written_ < steps_) write_turn({});
}

void Recorder::record_check(const Game& game) {
    if (checked_ == steps_ || game.steps() != steps_) return;
    record_progress();
    write_line(fmt::format("check {} {:08x}", steps_, game.checksum()));
    checked_ = steps_;
}

void Recorder::record_rewind(const Game& game) {
    if (game.steps() >= steps_) return;  // Nothing on record is undone.
    record_progress();
    write_line(fmt::format("rewind {}", game.steps()));
    start_from(game);
}

void Recorder::record_assist(std::string_view kind) {
    record_progress();
    write_line(fmt::format("assist {}", kind));
}

std::string Recorder::take() { return std::exchange(text_, {}); }

void Recorder::start_from(const Game& game) {
    steps_ = written_ = game.steps();
    checked_.reset();
    record_check(game);
}

void Recorder::write_turn(const Commands& commands) {
    std::string turn = steps_ - written_ == 1 ? "" : std::to_string(steps_ - written_);
    for (std::size_t i = 0; i < snakes_; ++i) turn += command_letter(commands.at(i));
    written_ = steps_;

    if (column_ >= line_width) {
        text_ += '\n';
        column_ = 0;
    }
    if (column_ == 0) turn.insert(0, "turns ");
    text_ += turn;
    column_ += turn.size();
}

void Recorder::write_line(std::string_view line) {
    if (std::exchange(column_, 0) != 0) text_ += '\n';
    text_ += line;
    text_ += '\n';
}

std::string with_stopped_label(std::string_view text) {
    // It goes last in the header, where it overrules any line that says otherwise.
    std::string_view rest = text;
    std::size_t header_size = 0;
    while (!rest.empty() && trim(take_line(rest)) != "begin")
        header_size = text.size() - rest.size();
    return std::string(text).insert(header_size, "stopped = 1\n");
}

}  // namespace serpiente
