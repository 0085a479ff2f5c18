#pragma once

#include <string>

#include "store/folders.hpp"

namespace serpiente {

/// The room that the player was last in, with the secret that gets them their seat back.
struct LastRoom {
    std::string link;
    std::string key;
};

/// Both parts are empty if there is none, or it cannot be read.
LastRoom read_last_room(const Folders& folders);

/// The stored key if this is the last room, and otherwise `new_key`.
std::string key_for_room(const Folders& folders, const std::string& link,
                         const std::string& new_key);

/// If it cannot be stored, the player only loses the way back to their seat.
void save_last_room(const Folders& folders, const LastRoom& room);

}  // namespace serpiente
