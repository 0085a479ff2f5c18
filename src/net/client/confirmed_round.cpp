#include "net/client/confirmed_round.hpp"

#include <algorithm>
#include <utility>

#include "formats/enum_names.hpp"

namespace serpiente::net {
namespace {

/// A host's header is read as a file's is, and is held to the limits of online play too.
GameHeader read_header(const std::string& text) {
    GameHeader header = parse_recording(text, "the host's game").header;
    check_board_size(header.setup.maze->size());
    header.mode = Mode::online;
    header.bots.clear();
    header.autopilot = false;
    // The date goes into the name of a file.
    if (header.date.size() > 20 ||
        header.date.find_first_not_of("0123456789-:TZ") != std::string::npos)
        throw Error("the game's date is not a date");
    return header;
}

}  // namespace

ConfirmedRound::ConfirmedRound(RoundState state)
    : state_(std::move(state)),
      header_(read_header(state_.header)),
      boards_(header_.setup, static_cast<int>(state_.entrants.size()), state_.separate_boards) {
    for (const Game& game : boards_.games()) recorders_.emplace_back(game);
    play(std::exchange(state_.commands, {}), {});
    agrees_ = boards_.checksum() == state_.checksum;
}

void ConfirmedRound::add(const Steps& steps, const StepHandler& on_step) {
    if (steps.wait > 24h) throw Error("the next step is too far off");
    play(steps.commands, on_step);
    state_.next_due += steps.wait;
    agrees_ = boards_.checksum() == steps.checksum;
}

void ConfirmedRound::play(std::string_view letters, const StepHandler& on_step) {
    if (std::ssize(letters) % boards_.seat_count() != 0) throw Error("a step lacks a command");
    while (!letters.empty() && boards_.running()) {
        Commands commands{};
        for (const SnakeId seat : boards_.seats()) {
            const auto command = parse_command(letters.front());
            if (!command) throw Error("that is not a command");
            commands[seat] = *command;
            letters.remove_prefix(1);
        }
        boards_.step(commands);
        for (std::size_t board = 0; const Game& game : boards_.games())
            recorders_[board++].record_step(game);
        if (on_step) on_step(boards_);
    }
}

std::vector<int> ConfirmedRound::wins() const {
    std::vector<int> wins(state_.entrants.size());
    std::ranges::transform(state_.entrants, wins.begin(), &Entrant::wins);
    if (const auto winner = boards_.winner()) ++wins[*winner];
    return wins;
}

bool ConfirmedRound::decides_match() const {
    return !boards_.running() &&
           (boards_.seat_count() == 1 || std::ranges::max(wins()) >= state_.wins_needed);
}

std::vector<std::string> ConfirmedRound::recordings() const {
    std::vector<std::string> texts;
    for (const Game& game : boards_.games()) {
        const std::size_t board = texts.size();
        GameHeader header = header_;
        if (const Entrant& racer = state_.entrants[board]; boards_.are_separate()) {
            header.looks = {racer.style};
            if (racer.member != 0) header.players = {racer.name};
            if (racer.member == 0) header.rivals = {racer.strength};
        }
        Recorder recorder = recorders_[board];
        if (game.running()) recorder.record_check(game);
        const std::string text = format_header(header) + recorder.take();
        texts.push_back(game.running() ? with_stopped_label(text) : text);
    }
    return texts;
}

}  // namespace serpiente::net
