#pragma once

#include "app/online/room_session.hpp"
#include "cli/arguments.hpp"

namespace serpiente {

/// Has the command line's bot play one round in a room, with no display, and prints how it ended.
/// Throws Error if it cannot get in, or the room closes first.
Exit join_with_bot(const RoomRequest& request, const Arguments& arguments);

}  // namespace serpiente
