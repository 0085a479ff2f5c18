#include "web/browser_connection.hpp"

#include <utility>

#include "web/imports.hpp"

namespace serpiente {

BrowserConnection::BrowserConnection() {
    latest_ = this;
    browser_connect();
}

BrowserConnection::~BrowserConnection() {
    if (latest_ != this) return;
    latest_ = nullptr;
    browser_disconnect();
}

void BrowserConnection::send(std::string_view message) {
    if (state_ == State::open) browser_send(std::string(message).c_str());
}

std::optional<std::string> BrowserConnection::receive() {
    if (inbox_.empty()) return std::nullopt;
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    waiting_bytes_ -= message.size();
    return message;
}

void BrowserConnection::on_state(State state) {
    if (latest_ != nullptr) latest_->state_ = state;
}

/// A hidden page takes no messages, so they could pile up.
void BrowserConnection::on_message(std::string message) {
    if (latest_ == nullptr) return;
    if (message.size() > max_host_message_bytes || latest_->waiting_bytes_ > max_waiting_bytes) {
        browser_disconnect();
        return on_state(State::closed);
    }
    latest_->waiting_bytes_ += message.size();
    latest_->inbox_.push_back(std::move(message));
}

}  // namespace serpiente
