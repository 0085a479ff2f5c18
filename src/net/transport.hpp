#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "play/time.hpp"

// All that online play needs of a network: whole messages of text, in order. Sockets, a browser and
// the tests' simulation each provide it.

namespace serpiente {

/// A longer message ends the connection that it came by.
inline constexpr std::size_t max_client_message_bytes = 16'384;
inline constexpr std::size_t max_host_message_bytes = 262'144;

/// So does falling this far behind, in sending or in receiving.
inline constexpr std::size_t max_waiting_bytes = 4 * max_host_message_bytes;

/// A client's end of a connection. No call waits. Destroying it closes it, and may take a
/// moment to deliver what has been sent.
class Connection {
public:
    enum class State : std::uint8_t { opening, open, closed };

    virtual ~Connection() = default;

    /// It is `closed` only once every message that came has been taken.
    [[nodiscard]] virtual State state() const = 0;

    /// Why it is closed, in English, if that is known.
    [[nodiscard]] virtual std::string failure() const { return ""; }

    /// Does nothing unless it is open.
    virtual void send(std::string_view message) = 0;
    virtual std::optional<std::string> receive() = 0;
};

/// Begins a new connection, to the same host each time.
using Connect = std::function<std::unique_ptr<Connection>()>;

/// The host's end of a connection. Neither call waits, or calls the Service before it returns.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void send(std::string_view message) = 0;

    /// Closes it after what has been sent. The Service then hears only `on_close`.
    virtual void close() = 0;
};

/// What a host does with its connections. All the calls come from one thread. A peer lasts from
/// `on_open` until `on_close` returns.
class Service {
public:
    virtual ~Service() = default;

    virtual void on_open(Peer& peer, TimePoint now) = 0;
    virtual void on_message(Peer& peer, std::string_view message, TimePoint now) = 0;
    virtual void on_close(Peer& peer, TimePoint now) = 0;

    /// The host is about to stop. What is sent now is still delivered, if that can be done at once.
    virtual void on_stop() = 0;

    /// Call at the deadline, which any other call may change.
    virtual void advance(TimePoint now) = 0;
    [[nodiscard]] virtual std::optional<TimePoint> deadline() const = 0;
};

}  // namespace serpiente
