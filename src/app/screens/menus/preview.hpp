#pragma once

#include <optional>
#include <string>
#include <variant>

#include "app/context.hpp"
#include "net/room_choices.hpp"
#include "play/lobby.hpp"
#include "store/maze_library.hpp"

namespace serpiente {

/// A still picture of a game to go beside a menu, worked out in the background. It changes only
/// when the next is ready, so that a list does not flicker.
class Preview {
public:
    // A screen calls one of these from `update`. Each starts work only if it is asked for something
    // new, and returns whether the picture is still awaited.
    bool show_last_position(Context& context, const GameSummary& stored);
    bool show_opening(Context& context, GameChoice choice, const MazeSummary& maze);
    bool show_opening(Context& context, const Lobby& lobby, const MazeSummary& arena);
    bool show_opening(Context& context, const net::RoomChoices& room, int people);

    /// Null until the first is ready, and if the latest could not be read or played.
    [[nodiscard]] const Game* game() const { return game_ ? &*game_ : nullptr; }

    /// What to say if the game asked for last cannot be played; empty if it can.
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] bool waiting() const { return waiting_; }

private:
    using Subject = std::variant<std::monostate, GameSummary, GameChoice,
                                 std::pair<Lobby, std::string>,  // With the arena's id.
                                 std::pair<net::RoomChoices, int>>;

    bool show(const Subject& subject, Worker& worker, std::chrono::milliseconds max_wait,
              Task<Game>::Slice work);

    Subject subject_;
    Task<Game> task_;
    bool waiting_ = false;
    std::optional<Game> game_;
    std::optional<Refusal> refusal_;  // Why there is no game, if a twist is the cause.
};

}  // namespace serpiente
