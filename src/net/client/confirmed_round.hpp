#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/recorder.hpp"
#include "net/boards.hpp"
#include "net/protocol.hpp"

namespace serpiente::net {

/// A round as far as the host has decided it, and its recordings.
class ConfirmedRound {
public:
    using StepHandler = std::function<void(const Boards&)>;

    /// Plays the round so far. Throws Error if the state makes no sense or is past a limit.
    explicit ConfirmedRound(RoundState state);

    /// `on_step` is told of each step. Throws Error if the commands make no sense.
    void add(const Steps& steps, const StepHandler& on_step);

    /// Whether the boards have the host's last checksum.
    [[nodiscard]] bool agrees_with_host() const { return agrees_; }

    [[nodiscard]] const Boards& boards() const { return boards_; }
    [[nodiscard]] const GameHeader& header() const { return header_; }
    [[nodiscard]] const RoundState& state() const { return state_; }

    /// The rounds that each seat has won, counting this one once it is over.
    [[nodiscard]] std::vector<int> wins() const;
    [[nodiscard]] bool decides_match() const;

    /// The text of each board's recording so far. Every client makes the very same.
    [[nodiscard]] std::vector<std::string> recordings() const;

private:
    void play(std::string_view letters, const StepHandler& on_step);

    RoundState state_;  // Without its commands.
    GameHeader header_;
    Boards boards_;
    std::vector<Recorder> recorders_;
    bool agrees_ = true;
};

}  // namespace serpiente::net
