#pragma once

#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "net/transport.hpp"

namespace serpiente {

/// The way between one client and the host. As with TCP, messages are late but never out of order.
struct Line {
    Duration delay{};         ///< Each way.
    Duration jitter{};        ///< Each message takes up to this much more or less.
    double stall_chance = 0;  ///< For each message, that it is held up for as long as `stall`.
    Duration stall{};
    double drop_chance = 0;  ///< For each message, that the connection breaks.
    bool is_dead = false;    ///< While it is, everything is lost, and neither end is told.

    std::function<void(std::string&)> tamper;  ///< Sees each message on its way to the client.
    std::function<void()> wake = [] {};

    std::size_t bytes = 0;  ///< Of the messages both ways, and of their WebSocket frames.
    std::size_t messages = 0;
};

/// Joins clients to a Service, with no sockets and a clock that moves only when it is told to.
class SimulatedNetwork {
public:
    SimulatedNetwork(Service& host, std::uint64_t seed) : host_(&host), random_(seed) {}

    /// `line` must outlive this.
    std::unique_ptr<Connection> connect(Line& line);

    /// Does all that is due up to this time, on the network and on the host.
    void advance(TimePoint time);
    [[nodiscard]] std::optional<TimePoint> deadline() const;
    [[nodiscard]] TimePoint now() const { return now_; }

private:
    class Link;
    class ClientEnd;

    Service* host_;
    std::mt19937_64 random_;
    TimePoint now_{1h};
    std::multimap<TimePoint, std::function<void()>> events_;
    std::vector<std::shared_ptr<Link>> links_;
};

}  // namespace serpiente
