#pragma once

#include <memory>

#include "app/online/room_session.hpp"
#include "app/screens/screens.hpp"

// The screens of online play.

namespace serpiente {

/// The choices of a room that is made with none.
net::RoomChoices usual_room_choices();

/// Opens a room for this match, and goes into it.
void host_room(Context& context, const MatchOptions& match, const MazeSummary& arena);

/// Goes into the room of a link, and makes it if the server allows that.
void join_room(Context& context, const net::RoomLink& link);

/// Asks for a link.
std::unique_ptr<Screen> join_screen(Context& context);

/// The lobby of a room. It stays open under the rounds.
std::unique_ptr<Screen> room_screen(Context& context, RoomRequest request,
                                    std::vector<MazeSummary> mazes);

/// The latest round of a session, which must outlive the screen.
std::unique_ptr<Screen> online_round_screen(Context& context, RoomSession& session);

}  // namespace serpiente
