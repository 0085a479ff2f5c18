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

/// The key for a room: the stored one if it is the last room, and otherwise `new_key`, which is
/// then stored if it can be.
std::string remember_room(const Folders& folders, const std::string& link,
                          const std::string& new_key);

}  // namespace serpiente
