#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/client/ending.hpp"
#include "net/transport.hpp"

namespace serpiente::net {

/// A client's line to its host. Once it has been let in, it connects again whenever it must.
class HostLink {
public:
    /// A connection on which nothing has answered for this long is taken to be dead.
    static constexpr Duration answer_limit = 3s;
    static constexpr Duration connect_limit = 10s;
    static constexpr Duration retry_interval = 1s;

    /// How long it goes on trying to get back in.
    static constexpr Duration reconnect_limit = 1min;

    HostLink(Connect connect, Hello first_hello)
        : hello(std::move(first_hello)), connect_(std::move(connect)) {}

    /// Keeps the connection up, and gives the next message. Call it until it gives none.
    std::optional<HostMessage> poll(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// Does nothing unless it `is_inside`.
    void send(ClientMessage message);

    /// Notes that something has been sent that the host must answer.
    void expect_answer(TimePoint now);

    void end(Ending ending);
    void try_again();

    [[nodiscard]] bool is_inside() const { return inside_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

    Hello hello;  ///< What each connection begins with.

private:
    std::optional<HostMessage> read(const std::string& text);
    void lose_connection(TimePoint now);

    Connect connect_;
    std::unique_ptr<Connection> connection_;
    bool greeted_ = false;
    bool inside_ = false;
    TimePoint next_try_;
    std::optional<TimePoint> answer_due_;
    std::optional<TimePoint> lost_at_;
    std::optional<Ending> ending_;
};

}  // namespace serpiente::net
