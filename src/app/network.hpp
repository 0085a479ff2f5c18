#pragma once

#include <functional>
#include <memory>
#include <string>

#include "net/transport.hpp"

namespace serpiente {

/// Where a room that the player has asked for can be reached.
struct Hosting {
    std::string site;
    /// Set if this machine listens. It does so until the last copy of this is destroyed.
    std::shared_ptr<void> server;
    bool is_loopback = false;  ///< Whether no other machine can reach it.
    bool has_site = true;      ///< Whether browsers can join.
};

/// What online play needs from a front end. Without `connect`, the menus do not offer it.
struct Network {
    /// `wake` is as below.
    std::function<std::unique_ptr<Connection>(const std::string& site, std::function<void()> wake)>
        connect;
    /// Has the front end call App::advance soon. Any thread may call it.
    std::function<void()> wake = [] {};

    std::function<bool()> can_host = [] { return false; };
    /// Finds a place for a room of this name. It is called on a worker, and throws Error.
    std::function<Hosting(const std::string& room)> host;

    /// Set in a browser, which reaches the rooms of another site only by going there.
    std::function<void(const std::string& link)> visit;
};

}  // namespace serpiente
