#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ipc/piped_command.hpp"
#include "play/bot.hpp"

namespace serpiente {

/// The exchange of lines with a command over many games, and what is done when it misbehaves. Its
/// nth line answers the nth state that asks for a move. One that fails is started again for the
/// next game.
///
/// Every function waits, for a set time at most. Only `cancel_waits` is safe on another thread.
class CommandDialogue {
public:
    using Milliseconds = std::chrono::milliseconds;

    /// Starts the command. Throws Error if it cannot.
    CommandDialogue(std::vector<std::string> words, Milliseconds timeout);
    CommandDialogue(const CommandDialogue&) = delete;
    CommandDialogue& operator=(const CommandDialogue&) = delete;

    /// Gives the command a moment to end by itself.
    ~CommandDialogue();

    // Each takes a state's line: the first, one that asks for a move, one that does not, the last.
    BotAnswer begin_game(const std::string& state);
    BotAnswer ask(const std::string& state);
    std::optional<BotFault> tell(const std::string& state);
    std::optional<BotFault> end_game(const std::string& state);

    /// Cuts short every wait for the command, from now on.
    void cancel_waits() { is_cancelled_ = true; }

private:
    /// One run of the command.
    struct Run {
        explicit Run(const std::vector<std::string>& words) : command(words) {}

        PipedCommand command;
        int games_ended = 0;
        int answers_owed = 0;
        Duration time_late{};  // How long it has been waited for since it last answered in time.
    };

    BotAnswer ask_for_first_move(const std::string& state);
    BotAnswer ask_within(const std::string& state, Milliseconds allowed);
    PipedCommand::Line read_owed_answers(Deadline deadline);
    [[nodiscard]] bool may_wait(Deadline deadline) const;

    /// Gives up a run whose output has closed, and notes its status.
    BotAnswer collect_ended_run();
    [[nodiscard]] std::optional<BotFault> crash_between_games() const;

    /// Ends the run. Its snake goes straight on for the rest of the game.
    BotAnswer give_up(BotFault::Kind kind, std::string details);

    std::vector<std::string> words_;
    Milliseconds timeout_;
    std::unique_ptr<Run> run_;
    BotFault failure_;              // Why there is no run.
    std::int64_t exit_status_ = 0;  // Of the last run that ended by itself.
    bool has_ever_answered_ = false;
    int starts_missed_ = 0;
    std::atomic<bool> is_cancelled_ = false;
};

}  // namespace serpiente
