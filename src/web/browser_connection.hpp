#pragma once

#include <string>

#include "net/message_queue.hpp"

namespace serpiente {

/// The page's WebSocket, to the rooms of its own site. Only the latest that was made is in use.
class BrowserConnection final : public Connection {
public:
    BrowserConnection();
    BrowserConnection(const BrowserConnection&) = delete;
    BrowserConnection& operator=(const BrowserConnection&) = delete;
    ~BrowserConnection() override;

    [[nodiscard]] State state() const override { return inbox_.empty() ? state_ : State::open; }
    void send(std::string_view message) override;
    std::optional<std::string> receive() override;

    // The page calls these.
    static void on_state(State state);
    static void on_message(std::string_view message);

private:
    static inline BrowserConnection* latest_ = nullptr;

    State state_ = State::opening;
    MessageQueue inbox_;
};

}  // namespace serpiente
