#pragma once

#include <future>
#include <string>

#include "app/network.hpp"
#include "cli/arguments.hpp"
#include "ipc/web_server.hpp"
#include "net/host/room_server.hpp"

namespace serpiente {

/// The port of `serve` and of Host. A browser keeps a player's name and games by a site's address,
/// so it is the same each time.
inline constexpr std::uint16_t usual_port = 7373;

/// The files of the site in `--site`, or else of the one that came with the program. If there is
/// none, they are only a page that says how to build it. Throws Error if `--site` is no site.
SiteFiles find_site(const Arguments& arguments);

inline bool has_game(const SiteFiles& site) { return site.contains("serpiente.wasm"); }

/// Rooms and a site on one port, with a thread of their own.
class RunningServer {
public:
    /// Throws Error if it cannot listen. With an `only_room`, no other can be made.
    RunningServer(const ListenAddress& address, SiteFiles site, const std::string& only_room);
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer();

    [[nodiscard]] std::string address() const { return server_.address(); }

    /// Waits a moment, and throws whatever has stopped the server, if anything has.
    void check();

private:
    net::RoomServer rooms_;
    WebServer server_;
    std::future<void> running_;
};

/// Online play through sockets, for the window and the terminal.
Network socket_network(const Arguments& arguments);

}  // namespace serpiente
