#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>

#include "ipc/listen_address.hpp"
#include "ipc/site_files.hpp"
#include "net/transport.hpp"

namespace serpiente {

/// Serves a site's files and, on the same port, gives a Service the WebSockets opened at `/rooms`.
/// The limits on messages are in `net/transport.hpp`.
class WebServer {
public:
    static constexpr std::size_t max_connections = 2'000;
    /// Loopback is exempt, since all who come through a proxy seem to come from there.
    static constexpr std::size_t max_connections_per_address = 64;
    /// A request may have no body at all.
    static constexpr std::size_t max_request_header_bytes = 8'192;
    /// For a request to arrive, and for the handshakes that open and close a WebSocket.
    static constexpr std::chrono::seconds request_timeout{10};
    /// Half way through this a peer is pinged, which even a browser's hidden tab answers.
    static constexpr std::chrono::seconds silence_timeout{30};
    /// How long `run` goes on after `stop`, for peers that have yet to take their last messages.
    static constexpr std::chrono::milliseconds stop_timeout{500};

    /// Begins to listen, or throws Error. The service must last until `run` returns.
    WebServer(const ListenAddress& address, SiteFiles files, Service& service);
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;
    ~WebServer();

    /// Such as `http://192.168.1.20:8080`. A server that listens on every address gives the one on
    /// the local network or, if there is none, loopback.
    [[nodiscard]] std::string address() const;

    /// Does all the work, on the calling thread, until it is stopped. By then the service has heard
    /// `on_close` for every peer. An exception from a call about one peer closes that peer; any
    /// other stops the server, and is thrown from here.
    void run();

    /// Safe on any thread, even before `run`, but not in a signal handler.
    void stop();

private:
    class Listener;  // This keeps Boost out of the header.
    std::unique_ptr<Listener> listener_;
};

}  // namespace serpiente
