#pragma once

#include <exception>
#include <optional>
#include <set>

#include "ipc/admissions.hpp"
#include "ipc/channel.hpp"
#include "net/transport.hpp"

namespace serpiente {

/// Makes every call to a Service: for what its peers do, at its deadline, and at the end.
class ServiceRunner {
public:
    ServiceRunner(asio::io_context& loop, Service& service);

    /// Waits for the service's deadline, if that has changed.
    void watch_deadline();

    /// Makes a peer of a connection that has asked to be a WebSocket.
    void add_peer(ByteStream stream, Admissions::Ticket ticket, const HttpRequest& request);

    /// Tells the service, closes every peer, and stops the loop when they have all gone.
    void stop();

    /// Throws what the service threw, if that is why it was stopped.
    void rethrow_failure() const;

private:
    class ServedPeer;

    void advance();
    void stop_loop_if_done();

    asio::io_context& loop_;
    Service& service_;
    std::set<Channel*> peers_;  // Those that the service knows of.
    Alarm alarm_;
    std::optional<TimePoint> deadline_;  // What the alarm is set for.
    bool stopping_ = false;
    std::exception_ptr failure_;
};

}  // namespace serpiente
