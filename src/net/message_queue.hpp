#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "net/transport.hpp"

namespace serpiente {

/// Messages that wait to be sent or taken, up to `max_waiting_bytes` of them.
class MessageQueue {
public:
    /// Returns false, and adds nothing, if there is no room.
    [[nodiscard]] bool push(std::string_view message) {
        if (bytes_ + cost(message) > max_waiting_bytes) return false;
        bytes_ += cost(message);
        messages_.emplace_back(message);
        return true;
    }

    std::string pop() {
        std::string message = std::move(messages_.front());
        messages_.pop_front();
        bytes_ -= cost(message);
        return message;
    }

    [[nodiscard]] bool empty() const { return messages_.empty(); }

private:
    /// Even empty messages must fill the queue in the end.
    static std::size_t cost(std::string_view message) {
        return message.empty() ? 1 : message.size();
    }

    std::deque<std::string> messages_;
    std::size_t bytes_ = 0;
};

}  // namespace serpiente
