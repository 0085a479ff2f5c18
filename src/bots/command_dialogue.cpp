#include "bots/command_dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bots/late_fault.hpp"
#include "core/error.hpp"
#include "formats/enum_names.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

using LineOutcome = PipedCommand::Line::Outcome;

constexpr std::size_t max_unsent_bytes = std::size_t{64} << 20U;
constexpr std::chrono::milliseconds time_to_start = 5s;
constexpr std::chrono::milliseconds max_time_late = 5s;
constexpr std::chrono::milliseconds time_to_catch_up = 500ms;
constexpr std::chrono::milliseconds time_to_notice_extra_lines = 100ms;
constexpr std::chrono::milliseconds time_to_end = 2s;
constexpr const char* left_input_unread = "left its input unread, and was stopped";

/// A letter, and perhaps a blank and a note.
BotAnswer parse_answer(std::string_view line) {
    const std::string_view words = trim(line);
    const std::string_view letter = words.substr(0, words.find_first_of(" \t"));
    if (const auto command = letter.size() == 1 ? parse_command(letter.front()) : std::nullopt)
        return {*command, printable_note(trim(words.substr(1)))};
    return {.fault = BotFault{BotFault::Kind::nonsense,
                              fmt::format("answered {}, which is not U, R, D, L or '.'; other "
                                          "output belongs on standard error",
                                          in_quotes(words))}};
}

}  // namespace

CommandDialogue::CommandDialogue(std::vector<std::string> words, Milliseconds timeout)
    : words_(std::move(words)), timeout_(timeout), run_(std::make_unique<Run>(words_)) {}

CommandDialogue::~CommandDialogue() {
    if (run_ && run_->answers_owed == 0)
        run_->command.close_input_and_wait(Deadline::clock::now() + time_to_end);
}

BotAnswer CommandDialogue::begin_game(const std::string& state) {
    if (run_ && run_->answers_owed > 0) run_.reset();  // Its last game was abandoned.
    const bool was_running = run_ && run_->games_ended > 0;
    BotAnswer answer = ask_for_first_move(state);

    // A command may play one game and then end. It is started again, and loses no move.
    if (!was_running || run_ || failure_.kind != BotFault::Kind::ended) return answer;
    const std::optional<BotFault> crash = crash_between_games();
    answer = ask_for_first_move(state);
    if (!answer.fault) answer.fault = crash;
    return answer;
}

BotAnswer CommandDialogue::ask(const std::string& state) {
    if (!run_) return {.fault = failure_};
    BotAnswer answer = ask_within(state, timeout_);
    if (!run_) return answer;

    run_->time_late = run_->answers_owed > 0 ? run_->time_late + timeout_ : 0ms;
    const Milliseconds limit = std::max(max_time_late, 3 * timeout_);
    if (run_->time_late < limit) return answer;
    return give_up(
        BotFault::Kind::hung,
        fmt::format("answered nothing in time for {} ms, and was stopped", limit.count()));
}

std::optional<BotFault> CommandDialogue::tell(const std::string& state) {
    if (!run_) return std::nullopt;
    run_->command.send(state);
    const Deadline deadline = Deadline::clock::now() + std::max(timeout_, time_to_catch_up);
    while (!run_->command.flush(next_cancel_check(deadline))) {
        if (!may_wait(deadline)) return give_up(BotFault::Kind::flood, left_input_unread).fault;
    }
    return std::nullopt;
}

std::optional<BotFault> CommandDialogue::end_game(const std::string& state) {
    if (auto fault = tell(state); !run_) return fault;
    if (run_->answers_owed > 0)
        read_owed_answers(Deadline::clock::now() + std::max(timeout_, time_to_catch_up));
    if (run_->answers_owed > 0) {
        // Its late moves have been reported, and it would be late in the next game too.
        run_.reset();
        return std::nullopt;
    }

    // A line too many would be taken for an answer in the next game, and put all of those out by
    // one.
    const Milliseconds wait = ++run_->games_ended == 1 ? time_to_notice_extra_lines : 0ms;
    const LineOutcome outcome = run_->command.read_line(Deadline::clock::now() + wait).outcome;
    if (outcome == LineOutcome::late) return std::nullopt;
    if (outcome == LineOutcome::ended) {
        collect_ended_run();
        return crash_between_games();
    }
    return give_up(BotFault::Kind::flood,
                   "wrote more lines than it was asked for; write one for each running state in "
                   "which its snake lives, and all else to standard error")
        .fault;
}

/// This answer may take longer, since the command may be starting, or saving its last game.
BotAnswer CommandDialogue::ask_for_first_move(const std::string& state) {
    try {
        if (!run_) run_ = std::make_unique<Run>(words_);
    } catch (const Error& error) {
        return give_up(BotFault::Kind::ended,
                       fmt::format("could not be started again: {}", error.what()));
    }
    // Every game would wait in vain for a command that never answers at all.
    const bool never_answers = starts_missed_ >= 2 && !has_ever_answered_;
    const Milliseconds allowed = never_answers ? timeout_ : std::max(timeout_, time_to_start);
    BotAnswer answer = ask_within(state, allowed);
    answer.time.reset();
    if (!run_ || run_->answers_owed == 0) return answer;

    ++starts_missed_;
    return give_up(BotFault::Kind::hung,
                   fmt::format("gave no first answer within {} ms; it must end each with a "
                               "newline, and flush its output",
                               allowed.count()));
}

BotAnswer CommandDialogue::ask_within(const std::string& state, Milliseconds allowed) {
    if (run_->command.unsent_bytes() > max_unsent_bytes)
        return give_up(BotFault::Kind::flood, left_input_unread);
    const Deadline asked = Deadline::clock::now();
    run_->command.send(state);
    ++run_->answers_owed;

    const PipedCommand::Line line = read_owed_answers(asked + allowed);
    if (line.outcome == LineOutcome::late) return {.fault = late_fault(allowed)};
    if (line.outcome == LineOutcome::too_long)
        return give_up(BotFault::Kind::flood, "wrote more than 64 KiB with no newline");
    if (line.outcome == LineOutcome::ended) return collect_ended_run();
    BotAnswer answer = parse_answer(line.text);
    answer.time = Deadline::clock::now() - asked;
    return answer;
}

/// Returns the last of them. Those before it came too late for their own moves.
PipedCommand::Line CommandDialogue::read_owed_answers(Deadline deadline) {
    for (;;) {
        PipedCommand::Line line = run_->command.read_line(next_cancel_check(deadline));
        if (line.outcome == LineOutcome::late && may_wait(deadline)) continue;
        if (line.outcome != LineOutcome::read) return line;
        has_ever_answered_ = true;
        if (--run_->answers_owed == 0) return line;
    }
}

bool CommandDialogue::may_wait(Deadline deadline) const {
    return Deadline::clock::now() < deadline && !is_cancelled_;
}

BotAnswer CommandDialogue::collect_ended_run() {
    const auto status = run_->command.kill();
    exit_status_ = status.value_or(0);
    return give_up(BotFault::Kind::ended, status ? fmt::format("ended with status {}", *status)
                                                 : "closed its output, or was killed");
}

/// For a run that has just been collected. Ending with status 0 is no fault at such a time.
std::optional<BotFault> CommandDialogue::crash_between_games() const {
    if (exit_status_ == 0) return std::nullopt;
    return BotFault{BotFault::Kind::ended, failure_.details + " between games"};
}

BotAnswer CommandDialogue::give_up(BotFault::Kind kind, std::string details) {
    run_.reset();
    failure_ = {kind, std::move(details)};
    return {.fault = failure_};
}

}  // namespace serpiente
